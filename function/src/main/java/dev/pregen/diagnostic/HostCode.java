package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about the process, the KRM function and the Argo CD plugin. */
public enum HostCode implements Code {
    BAD_USAGE(ERROR, "The command line has a mistake."),
    OUT_OF_MEMORY(ERROR, "The JVM ran out of heap or stack."),
    INTERNAL_ERROR(ERROR, "pregen has a bug."),
    INVALID_RESOURCE_LIST(ERROR, "The function's input is not a ResourceList of single resources."),
    NEEDS_BUILD(ERROR, "The application must be built, not read as plain files."),
    GENERATOR_HAS_NO_INPUT(WARNING, "pregen runs as a kustomize generator, which is sent no resources."),
    POLICY_APPLIED_TOO(WARNING, "A policy is also applied, so a live Kyverno would run it again."),
    SKIP_MARKER(WARNING, "A file holds the marker that makes Argo CD ignore it."),
    STEP_HAS_SELECTORS(WARNING, "A kpt step has selectors, which may hide its earlier output from it."),
    IGNORED_OPTION(NOTICE, "An option has no effect under this host. For maxDeletions this is a warning."),
    UNUSED_ALLOW(NOTICE, "An entry of allow fits no message."),
    NOT_APPLIED(WARNING, "An Argo CD application's manifest is outside resources, so it is not applied.");

    private final Entry entry;

    HostCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
