package dev.pregen.host.init;

import static dev.pregen.host.init.ProposedCluster.quoted;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.load.ConfigFile;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.IoErrors;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a first PolicySet and policy, and says what to do next. It changes no file that exists. */
public final class Starter {
    private static final String POLICY = """
            # Gives every Namespace default requests for its containers. Change it, or add files beside it.
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata:
              name: namespace-defaults
            spec:
              rules:
              - name: requests
                match:
                  any:
                  - resources:
                      kinds: [Namespace]
                generate:
                  apiVersion: v1
                  kind: LimitRange
                  name: default-requests
                  namespace: "{{ request.object.metadata.name }}"
                  synchronize: true
                  data:
                    spec:
                      limits:
                      - type: Container
                        defaultRequest: {cpu: 10m, memory: 32Mi}
            """;

    private static final String SPARING_FLUX = """
            # Copy this to your other rules: a quota or a NetworkPolicy there could stop Flux itself.
            exclude:
              any:
              - resources:
                  names: [flux-system]
            generate:
            """;
    private static final String NAMESPACE = """
            apiVersion: v1
            kind: Namespace
            metadata:
              name: example
            """;

    private final Path folder;
    private final StringBuilder told = new StringBuilder();

    private Starter(Path folder) {
        this.folder = folder;
    }

    /** Returns what to tell the user. */
    public static String write(ProcessContext process) {
        Optional<UserPath> existing = ConfigFile.find(process);
        if (existing.isPresent()) {
            throw new Problem(
                    OutputCode.PATH_OCCUPIED,
                    Position.NONE,
                    existing.get().name() + " is already there, and init overwrites nothing",
                    "edit it, and run pregen render");
        }
        return new Starter(DiskTree.DISK.real(process.folder())).write();
    }

    private String write() {
        Survey survey = new Survey(DiskTree.confined(folder, ".", DiskTree.workingFolder(folder)));
        FluxLayout flux = new FluxLayout(survey);
        flux.requireTop();
        List<ProposedCluster> clusters = flux.clusters();
        String applier = !clusters.isEmpty() || survey.mentions("toolkit.fluxcd.io/")
                ? "flux"
                : survey.mentions("argoproj.io/v1alpha1") ? "argocd" : "";
        List<String> steps = new ArrayList<>();
        if (clusters.isEmpty()) {
            FolderLayout layout = new FolderLayout(survey, applier.equals("argocd"));
            clusters = layout.clusters();
            if (layout.isEmpty()) {
                create("namespaces/example.yaml", NAMESPACE);
                steps.add("No Namespace was found. Put yours in namespaces/, or list their folders under resources.\n");
            }
        }
        // A folder that is already there may be applied to a cluster, or hold policies for a live Kyverno.
        String policies = exists("policies") ? "pregen-policies" : "policies";
        create(
                policies + "/namespace-defaults.yaml",
                applier.equals("flux") ? POLICY.replace("    generate:\n", SPARING_FLUX.indent(4)) : POLICY);
        boolean implied = survey.files().stream().anyMatch(survey::impliesNamespace);
        create(PolicySet.FILE_NAME, policySet(clusters, policies, applier, implied));
        steps.add("Check the folders in " + PolicySet.FILE_NAME + ", and write your rules in " + policies + "/.\n");
        steps.add("Run pregen render, and commit what it writes.\n");
        clusters.forEach(cluster -> steps.add(cluster.nextStep()));
        if (applier.equals("flux") && exists(".sourceignore")) {
            steps.add("If .sourceignore hides generated/ from Flux, add the line !/generated/ to it.\n");
        }
        steps.add("Run pregen render --check in CI.\n");
        told.append("\nNext:\n");
        for (int i = 0; i < steps.size(); i++) {
            told.append(i + 1).append(". ").append(steps.get(i).indent(3).stripLeading());
        }
        return told.toString();
    }

    private String policySet(List<ProposedCluster> clusters, String policies, String applier, boolean implied) {
        ProposedCluster first = clusters.get(0);
        List<String> shared = first.resources().stream()
                .filter(path -> clusters.stream()
                        .allMatch(cluster -> cluster.resources().contains(path)))
                .toList();
        StringBuilder text = new StringBuilder()
                .append("# What pregen render reads and writes. Paths start at this file.\n")
                .append("apiVersion: " + PolicySet.API_VERSION + "\nkind: PolicySet\n")
                .append("metadata: {name: " + quoted(ProposedCluster.nameFrom(folder.getFileName())) + "}\n")
                .append("spec:\n  policies: [" + policies + "]\n");
        if (!shared.isEmpty()) {
            text.append("  resources: " + list(shared.stream()) + "  # kustomizations and charts are built\n");
        }
        text.append("  options: {kustomization: true")
                .append(applier.isEmpty() ? "" : ", applier: " + applier)
                .append(implied ? ", impliedNamespaces: true}\n" : "}\n");
        if (clusters.size() == 1) {
            return text.append("  out: " + quoted(first.out()) + "\n")
                    .append(first.variables().isEmpty() ? "" : "  " + variables(first) + "\n")
                    .toString();
        }
        text.append("  clusters:  # each also gets what is listed above\n");
        for (ProposedCluster cluster : clusters) {
            text.append("  - name: " + quoted(cluster.name()) + "\n")
                    .append("    resources: ")
                    .append(list(cluster.resources().stream().filter(path -> !shared.contains(path))))
                    .append("\n    out: " + quoted(cluster.out()) + "\n")
                    .append(cluster.variables().isEmpty() ? "" : "    " + variables(cluster) + "\n");
        }
        return text.toString();
    }

    private static String list(Stream<String> paths) {
        return paths.map(ProposedCluster::quoted).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String variables(ProposedCluster cluster) {
        return cluster.variables().entrySet().stream()
                .map(variable -> quoted(variable.getKey()) + ": " + quoted(variable.getValue()))
                .collect(Collectors.joining(", ", "variables: {", "}"));
    }

    private boolean exists(String name) {
        return Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS);
    }

    private void create(String name, String text) {
        if (exists(name)) {
            told.append("kept " + name + "\n");
            return;
        }
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.resolveSibling(".").normalize());
            Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
            told.append("created " + name + "\n");
        } catch (IOException failure) {
            throw IoErrors.writing("cannot write", name, failure);
        }
    }
}
