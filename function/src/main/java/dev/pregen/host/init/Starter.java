package dev.pregen.host.init;

import dev.pregen.config.Option;
import dev.pregen.config.PolicyKinds;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Printable;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.host.load.ConfigFile;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.IoErrors;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.GitQueries;
import dev.pregen.output.Kustomizations;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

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

    private static final String SPARING = """
            # Copy this to your other rules: a quota or a NetworkPolicy there could stop TOOL itself.
            exclude:
              any:
              - resources:
                  names: [HOME]
            generate:
            """;
    private static final String NAMESPACE = """
            apiVersion: v1
            kind: Namespace
            metadata:
              name: example
            """;

    private final Path folder;
    private final Survey survey;
    private final FluxLayout flux;
    private final ProcessContext process;
    private final boolean offline;
    private final List<String> steps = new ArrayList<>();
    private final StringBuilder told = new StringBuilder();

    private Starter(ProcessContext process, boolean offline) {
        this.folder = DiskTree.DISK.real(process.folder());
        Boundary boundary = DiskTree.DISK.repository(folder).orElse(DiskTree.workingFolder(folder));
        this.survey = new Survey(DiskTree.confined(folder, ".", boundary));
        this.flux = new FluxLayout(survey);
        this.process = process;
        this.offline = offline;
    }

    /** Returns what to tell the user. */
    public static String write(ProcessContext process, boolean offline) {
        Optional<UserPath> existing = ConfigFile.find(process);
        if (existing.isPresent()) {
            throw new Problem(
                    OutputCode.PATH_OCCUPIED,
                    Position.NONE,
                    existing.get().name() + " is already there, and init overwrites nothing",
                    "edit it, and run pregen render");
        }
        return new Starter(process, offline).write();
    }

    private String write() {
        flux.requireTop();
        refuseRenderedPackage();
        List<Path> roots = flux.entryPoints();
        ArgoLayout argo = new ArgoLayout(survey);
        String applier = !roots.isEmpty()
                        || (survey.mentions("toolkit.fluxcd.io/")
                                && argo.files().isEmpty())
                ? "flux"
                : survey.mentions("argoproj.io/v1alpha1") ? "argocd" : "";
        boolean byFlux = applier.equals("flux");
        Optional<String> home = applier.isEmpty()
                ? Optional.empty()
                : Optional.of(ProposedCluster.quoted(byFlux ? FluxKinds.SYSTEM : argo.home()));
        String policy = home.map(name -> POLICY.replace(
                        "    generate:\n",
                        SPARING.replace("TOOL", byFlux ? "Flux" : "Argo CD")
                                .replace("HOME", name)
                                .indent(4)))
                .orElse(POLICY);
        Optional<String> source = argo.ownUrl(() -> GitQueries.remotes(folder, process));
        Function<Mapping, Proposal> propose = chosen -> {
            Trials trials = new Trials(
                    survey,
                    new PolicySetText(name(), chosen, List.of(), source, List.of(), false, home),
                    policy,
                    process);
            return roots.isEmpty()
                    ? withoutFlux(argo, applier, trials)
                    : new FluxProposal(survey, flux, trials).of(roots);
        };
        Mapping options = options(applier);
        Proposal proposal = propose.apply(options);
        if (proposal.takes(folder.resolve(proposal.clusters().get(0).out()).resolve(Kustomizations.FILE_NAME))) {
            // Argo CD would take that file for a manifest.
            options = options.without(Option.KUSTOMIZATION.key());
            proposal = propose.apply(options);
        }
        List<ProposedCluster> clusters = proposal.clusters();
        boolean local = proposal.renders().stream().anyMatch(render -> render.scans(folder));
        List<String> others = survey.resourcesOf(PolicyKinds.CLASSIC_GROUP).entrySet().stream()
                .filter(file -> file.getValue().stream().anyMatch(PolicyKinds::generates))
                .map(file -> survey.name(file.getKey()))
                .toList();
        // A folder that is already there may be applied to a cluster, or hold policies for a live Kyverno.
        String policies = exists("policies") ? "pregen-policies" : "policies";
        create(
                policies + "/namespace-defaults.yaml",
                local ? policy.replace("\nspec:", "\n  " + PolicySetText.LOCAL + "\nspec:") : policy,
                proposal);
        create(
                PolicySet.FILE_NAME,
                new PolicySetText(name(), options, others, source, proposal.unreached(), local, home)
                        .of(clusters, policies),
                proposal);
        tellGaps(clusters);
        steps.add("Check the folders in " + PolicySet.FILE_NAME + ", and write your rules in " + policies + "/."
                + (proposal.renders().isEmpty() ? "\n" : " pregen tree shows what is followed.\n"));
        steps.add("Run pregen render, and commit what it writes.\n");
        clusters.stream()
                .map(ProposedCluster::nextStep)
                .filter(step -> !step.isEmpty())
                .forEach(steps::add);
        steps.add("Run pregen render --check in CI.\n");
        told.append("\nNext:\n");
        for (int i = 0; i < steps.size(); i++) {
            told.append(i + 1).append(". ").append(steps.get(i).indent(3).stripLeading());
        }
        return told.toString();
    }

    /** A second set would claim the files of the first. */
    private void refuseRenderedPackage() {
        if (survey.kptRunsPregen()) {
            throw new Problem(
                    OutputCode.PATH_OCCUPIED,
                    Position.NONE,
                    "the Kptfile already runs pregen, so this package needs no " + PolicySet.FILE_NAME,
                    "run kpt fn render; in CI, then fail if git status --porcelain prints anything");
        }
    }

    private Proposal withoutFlux(ArgoLayout argo, String applier, Trials trials) {
        FolderLayout layout = new FolderLayout(survey, applier.equals("argocd"));
        Optional<Proposal> followed = new ArgoProposal(survey, argo, trials).find(layout.roots());
        if (followed.isPresent()) {
            return followed.get();
        }
        List<ProposedCluster> clusters = layout.clusters();
        if (layout.isEmpty()) {
            create("namespaces/example.yaml", NAMESPACE);
            steps.add("No Namespace was found. Put yours in namespaces/, or list their folders under resources.\n");
        }
        // Only Applications and option offline can leave gaps.
        return argo.files().isEmpty() && !offline
                ? new Proposal(clusters, List.of(), List.of())
                : Proposal.tried(
                        clusters,
                        trials.of(clusters),
                        List.of(),
                        i -> clusters.get(i).nextStep());
    }

    private String name() {
        return ProposedCluster.nameFrom(folder.getFileName());
    }

    private Mapping options(String applier) {
        Mapping options = Mapping.empty().with(Option.KUSTOMIZATION.key(), Node.Bool.TRUE);
        if (!applier.isEmpty()) {
            options = options.with(Option.APPLIER.key(), applier);
        }
        if (survey.files().stream().anyMatch(survey::impliesNamespace)) {
            options = options.with(Option.IMPLIED_NAMESPACES.key(), Node.Bool.TRUE);
        }
        return offline ? options.with(Option.OFFLINE.key(), Node.Bool.TRUE) : options;
    }

    private void tellGaps(List<ProposedCluster> clusters) {
        SortedMap<String, String> gaps = new TreeMap<>();
        clusters.forEach(cluster -> gaps.putAll(cluster.allow()));
        if (!gaps.isEmpty()) {
            told.append("\nRules will not see these. " + PolicySet.FILE_NAME + " accepts each under allow:\n");
            gaps.forEach((entry, why) -> told.append("  " + Printable.of(entry) + "  # " + why + "\n"));
        }
    }

    private boolean exists(String name) {
        return Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS);
    }

    /** Creates a file that Argo CD must not apply. */
    private void create(String name, String text, Proposal proposal) {
        create(name, (proposal.takes(folder.resolve(name)) ? "# " + Scalars.ARGOCD_SKIP + "\n" : "") + text);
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
