package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about the process, the KRM function and the Argo CD plugin. */
public enum HostCode implements Code {
    BAD_USAGE(ERROR, "The command line has a mistake. The exit code is 2."),
    OUT_OF_MEMORY(ERROR, "The JVM ran out of heap or stack."),
    INTERNAL_ERROR(ERROR, "pregen has a bug."),
    INVALID_RESOURCE_LIST(ERROR, "The function's input is not a ResourceList of single resources."),
    NEEDS_BUILD(ERROR, "The application is a kustomization, a chart or Jsonnet, and cannot be read as plain files."),
    GENERATOR_HAS_NO_INPUT(WARNING, "pregen runs as a kustomize generator, which is sent no resources."),
    POLICY_APPLIED_TOO(
            WARNING,
            "A policy that pregen runs is applied too, by Flux or with its package, so a live Kyverno would run it again."),
    SKIP_MARKER(WARNING, "A file holds the marker that makes Argo CD ignore it."),
    STEP_HAS_SELECTORS(WARNING, "A kpt step has selectors, which may hide its earlier output from it."),
    IGNORED_OPTION(NOTICE, "An option has no effect under this host. For maxDeletions this is a warning."),
    UNUSED_ALLOW(NOTICE, "An entry of option allow fits no message of the run."),
    NOT_APPLIED(WARNING, "A manifest of an Argo CD application is under no path of resources, so it is not applied.");

    private final Entry entry;

    HostCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
