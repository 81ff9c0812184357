package dev.pregen.host.follow;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.flux.FluxFields;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.FluxKustomization;
import dev.pregen.gitops.flux.PostBuild;
import dev.pregen.host.tool.Buildable;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Marks;
import dev.pregen.tree.Manifests;
import dev.pregen.yaml.YamlException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One walk from the listed objects through all that they apply, as far as the builds so far reach. A listed file that a
 * followed object applies is superseded, so the walk does not start from it.
 */
public final class Walk {
    private static final int DEEPEST = 50;
    static final int MOST = 5_000;

    private final FollowScope scope;
    private final Facts facts;
    private final KustomizationFollower kustomizations;
    private final ReleaseFollower releases;
    private final List<Visit> visits = new ArrayList<>();
    private final Map<ResourceId, Visit> visited = new HashMap<>();
    private final List<Diagnostic> problems = new ArrayList<>();
    private final Set<String> unfilled = new HashSet<>();

    /** For each file or folder, the first listed object that led to it. */
    private final Map<Path, Resource> read = new HashMap<>();

    private final Map<Path, Resource> folders = new HashMap<>();
    private boolean waiting;

    /** A step, and the one whose output held its object. */
    public record Visit(Step step, Optional<Visit> parent, int depth) {}

    Walk(FollowScope scope, Facts facts, SourceFolders folders) {
        FluxSources sources = new FluxSources(scope, facts, folders);
        this.scope = scope;
        this.facts = facts;
        this.kustomizations = new KustomizationFollower(scope, facts, sources, this::built);
        this.releases = new ReleaseFollower(scope, facts, sources, this::built);
        folders.doubt().ifPresent(problems::add);
    }

    private Optional<Manifests> built(Buildable buildable) {
        Optional<Manifests> manifests = scope.cache().builds().result(buildable);
        waiting |= manifests.isEmpty();
        return manifests;
    }

    /** Whether it needs a build that has not been run. */
    boolean isWaiting() {
        return waiting;
    }

    /** In the order of a tree: each before those that it applies. */
    public List<Visit> visits() {
        return visits;
    }

    public List<Step> steps() {
        return visits.stream().map(Visit::step).toList();
    }

    public List<Diagnostic> problems() {
        return problems;
    }

    /** The variables that are left in what is applied. */
    public Set<String> unfilled() {
        return unfilled;
    }

    /** The variables of one of its Kustomizations. */
    public PostBuild postBuild(Step step) {
        return PostBuild.of(step.object(), facts, Map.of());
    }

    /**
     * The listed object that led to reading a listed file. A file that Flux leaves out of a listed folder is superseded
     * too. So the search goes up from the file, but not above the listed path: Flux may never get what is listed further down.
     */
    public Optional<Resource> superseding(Listed listed) {
        return listed.path()
                .map(read::get)
                .or(() -> listed.path().stream()
                        .flatMap(file -> Stream.iterate(file, Objects::nonNull, Path::getParent))
                        .takeWhile(
                                path -> listed.named().filter(path::startsWith).isPresent())
                        .map(folders::get)
                        .filter(Objects::nonNull)
                        .findFirst());
    }

    void start(Resource listed) {
        visit(facts.applied(listed), Optional.empty(), listed);
    }

    private void visit(Resource object, Optional<Visit> parent, Resource start) {
        Visit earlier = visited.get(object.id());
        if (earlier != null) {
            // Where a listed object is applied in another form, the next walk starts from that.
            if (earlier.parent().isPresent() || parent.isEmpty()) {
                requireAlike(earlier.step().object(), object);
            }
            return;
        }
        int depth = parent.map(above -> above.depth() + 1).orElse(0);
        if (depth >= DEEPEST || visits.size() >= MOST) {
            throw new Problem(
                    InputCode.INPUT_TOO_LARGE,
                    object.at(),
                    depth >= DEEPEST
                            ? "Flux objects apply each other more than " + DEEPEST + " deep, which is pregen's limit"
                            : "a cluster has more than " + MOST + " Flux objects to follow, which is pregen's limit",
                    "see whether " + object.id() + " applies a copy of itself under a new name");
        }
        Step whole = unlessPaused(step(object));
        boolean closed = isClosed(whole);
        Step step = closed ? whole.plus(suspended(whole)) : whole;
        Visit visit = new Visit(step, parent, depth);
        visits.add(visit);
        visited.put(object.id(), visit);
        unfilled.addAll(step.unfilled());
        step.reading().ifPresent(reading -> {
            folders.putIfAbsent(reading.folder().onDisk().path(), start);
            reading.read().forEach(path -> read.putIfAbsent(path, start));
        });
        for (Manifests.Entry entry : step.manifests().entries()) {
            if (isFollowed(entry.resource()) && !(closed && isKustomization(entry.resource()))) {
                visit(scope.placed(entry.resource()), Optional.of(visit), start);
            }
        }
    }

    /**
     * The objects of a suspended Kustomization stay, so it is followed. But one that holds further Kustomizations is
     * often a switch that was never turned on, and Git does not tell.
     */
    private boolean isClosed(Step step) {
        return step.object().body().find("spec", "suspend").isTrue()
                && step.manifests().resources().stream().anyMatch(Walk::isKustomization)
                && step.reading().stream()
                        .map(reading -> reading.folder().onDisk().path())
                        .anyMatch(folder -> scope.resources().stream()
                                .noneMatch(listed -> listed.startsWith(folder) || folder.startsWith(listed)));
    }

    /** Flux neither applies nor prunes such an object, so the cluster may have it in any earlier form, or not at all. */
    private static Step unlessPaused(Step step) {
        if (!FluxKinds.isSkipped(step.object()) || step.reading().isEmpty()) {
            return step;
        }
        Unseen paused = Unseen.of(
                step.object().id(),
                "Flux passes over a " + step.object().kind() + " that the cluster may have, and it is not followed",
                "if the cluster has it, list "
                        + step.reading().get().folder().onDisk().name() + " under resources");
        return Step.nothing(step.object(), List.of(paused));
    }

    private static Unseen suspended(Step step) {
        return Unseen.of(
                step.object().id(),
                "the Kustomizations in a suspended one may never have been applied, and are not followed",
                "if the cluster has them, list "
                        + step.reading().orElseThrow().folder().onDisk().name() + " under resources");
    }

    private static boolean isKustomization(Resource object) {
        return object.type().equals(FluxKinds.KUSTOMIZATION);
    }

    /** An object that pregen generated is no input. */
    public static boolean isFollowed(Resource object) {
        return FluxKinds.applies(object.type())
                && !object.isLocalConfig()
                && Marks.of(object.body()).isEmpty();
    }

    private Step step(Resource object) {
        GroupKind type = object.type();
        try {
            if (FluxKinds.isForAnotherCluster(object)) {
                return Step.nothing(object, List.of());
            } else if (type.equals(FluxKinds.INSTANCE)) {
                return kustomizations.instance(object);
            } else if (type.equals(FluxKinds.RESOURCE_SET)) {
                Unseen unexpanded = Unseen.of(
                        object.id(),
                        "pregen does not expand a ResourceSet",
                        "list the output of flux-operator build resourceset under resources");
                return Step.nothing(object, List.of(unexpanded));
            }
            Step step = isKustomization(object) ? kustomizations.kustomization(object) : releases.release(object);
            for (String field : step.reading().isPresent() ? FluxFields.unknown(object) : List.<String>of()) {
                step = step.plus(Unseen.of(
                        object.id(), "pregen does not know what the field " + field + " does", "check its name"));
            }
            return step;
        } catch (Problem problem) {
            problems.addAll(problem.orAt(object.at()).diagnostics());
        } catch (YamlException unreadable) {
            problems.add(Diagnostic.of(unreadable));
        }
        return Step.nothing(object, List.of());
    }

    private void requireAlike(Resource first, Resource second) {
        if (!effect(first).equals(effect(second))) {
            problems.add(Diagnostic.of(
                    InputCode.CONFLICTING_INPUTS,
                    second.at(),
                    second.id() + " is also defined at " + first.at() + ", and applies something else there",
                    "keep one of the two; if they are for two clusters, list each under a cluster of its own"));
        }
    }

    private static Object effect(Resource object) {
        return isKustomization(object)
                ? new FluxKustomization(object).effect()
                : object.body().find("spec");
    }
}
