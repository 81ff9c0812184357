package dev.pregen.host.follow;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.Appliers;
import dev.pregen.gitops.argocd.Application;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.flux.FluxFields;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.FluxKustomization;
import dev.pregen.gitops.flux.PostBuild;
import dev.pregen.host.tool.Buildable;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.rule.Marks;
import dev.pregen.tree.Manifests;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
    private final ApplicationFollower applications;
    private final SetFollower sets;
    private final List<Visit> visits = new ArrayList<>();
    private final Map<List<Object>, Met> visited = new HashMap<>();
    private final List<Resource> elsewhere = new ArrayList<>();
    private final Set<Diagnostic> problems = new LinkedHashSet<>();
    private final Set<String> unfilled = new HashSet<>();
    private final Coverage all = new Coverage();
    private final Coverage here = new Coverage();
    private @Nullable Destinations destinations;
    private boolean waiting;

    /**
     * A step, and the one whose output held its object.
     *
     * @param place where its manifests go
     * @param system the namespace of the Argo CD that has led here, or ""
     */
    public record Visit(Step step, Optional<Visit> parent, int depth, Destinations.Place place, String system) {
        public boolean isHere() {
            return place == Destinations.Place.HERE;
        }
    }

    private record Met(Resource object, boolean listed) {}

    Walk(FollowScope scope, Facts facts, SourceFolders folders, ArgoRepositories repositories) {
        FluxSources sources = new FluxSources(scope, facts, folders);
        this.scope = scope;
        this.facts = facts;
        this.kustomizations = new KustomizationFollower(scope, facts, sources, this::built);
        this.releases = new ReleaseFollower(scope, facts, sources, this::built);
        this.applications = new ApplicationFollower(scope, facts, repositories, this::built);
        this.sets = new SetFollower(scope, facts, repositories, this::destinations);
        folders.doubt().ifPresent(problems::add);
        repositories.doubt().ifPresent(problems::add);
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

    /** Those whose manifests go to this cluster. */
    public List<Step> steps() {
        return visits.stream().filter(Visit::isHere).map(Visit::step).toList();
    }

    /** The Applications for other clusters, which are not read. */
    public List<Resource> elsewhere() {
        return elsewhere;
    }

    public Set<Diagnostic> problems() {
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

    /** What it has read, for this cluster or for the one that runs Argo CD. */
    public Coverage coverage() {
        return all;
    }

    /** What it has read for this cluster. */
    public Coverage ownCoverage() {
        return here;
    }

    public Destinations destinations() {
        if (destinations == null) {
            destinations = new Destinations(scope.set(), facts.all(GroupKind.SECRET));
            problems.addAll(destinations.problems());
        }
        return destinations;
    }

    /** Whether a listed object is in this cluster. */
    public boolean holds(Resource listed) {
        return placeOf(listed) == Destinations.Place.HERE;
    }

    private Destinations.Place placeOf(Resource listed) {
        return Appliers.isArgo(listed) ? destinations().hub() : Destinations.Place.HERE;
    }

    /** An object that pregen generated is no input. */
    public static boolean isFollowed(Resource object) {
        return applies(object) && !object.isLocalConfig();
    }

    private static boolean applies(Resource object) {
        return Appliers.applies(object.type()) && Marks.of(object.body()).isEmpty();
    }

    void start(Resource listed) {
        visit(facts.applied(listed, placeOf(listed)), Optional.empty(), listed);
    }

    private void visit(Resource object, Optional<Visit> parent, Resource start) {
        Destinations.Place own = parent.map(Visit::place).orElseGet(() -> placeOf(start));
        Destinations.Place place = object.type().equals(ArgoKinds.APPLICATION) ? destinationOf(object, own) : own;
        Met earlier = visited.putIfAbsent(List.of(object.id(), own), new Met(object, parent.isEmpty()));
        if (earlier != null) {
            // Where a listed object is applied in another form, the next walk starts from that.
            if (!earlier.listed() || parent.isEmpty()) {
                requireAlike(earlier.object(), object);
            }
            return;
        } else if (place == Destinations.Place.ELSEWHERE) {
            elsewhere.add(object);
            return;
        }
        int depth = parent.map(above -> above.depth() + 1).orElse(0);
        requireWithinLimits(object, depth);
        String system = parent.filter(
                        above -> own == placeOf(start) && !above.system().isEmpty())
                .map(Visit::system)
                .orElse(Appliers.isArgo(object) ? object.namespace() : "");
        Suspension suspension = new Suspension(scope);
        Step whole = suspension.unlessPaused(step(object, system));
        Optional<Unseen> closing = suspension.closing(whole);
        Visit visit = new Visit(closing.map(whole::plus).orElse(whole), parent, depth, place, system);
        visits.add(visit);

        unfilled.addAll(whole.unfilled());
        all.add(whole, start);
        if (visit.isHere()) {
            here.add(whole, start);
        }
        for (Resource child :
                Appliers.isArgo(object) ? whole.applied() : whole.manifests().resources()) {
            if ((Appliers.isArgo(object) ? applies(child) : isFollowed(child))
                    && (visit.isHere() || Appliers.isArgo(child))
                    && !(closing.isPresent() && FluxKinds.isKustomization(child))) {
                visit(scope.placed(child), Optional.of(visit), start);
            }
        }
    }

    private Destinations.Place destinationOf(Resource application, Destinations.Place own) {
        try {
            return destinations().of(application, own);
        } catch (Problem unknown) {
            // A later walk may have the Secret that tells.
            problems.addAll(unknown.diagnostics());
            return Destinations.Place.ELSEWHERE;
        }
    }

    private void requireWithinLimits(Resource object, int depth) {
        if (depth >= DEEPEST || visits.size() >= MOST) {
            String objects = Appliers.toolOf(object) + " objects";
            throw new Problem(
                    InputCode.INPUT_TOO_LARGE,
                    object.at(),
                    (depth >= DEEPEST
                                    ? objects + " apply each other more than " + DEEPEST + " deep"
                                    : "a cluster has more than " + MOST + " " + objects + " to follow")
                            + ", which is pregen's limit",
                    "see whether " + object.id() + " applies a copy of itself under a new name");
        }
    }

    private Step step(Resource object, String system) {
        GroupKind type = object.type();
        try {
            if (type.equals(ArgoKinds.APPLICATION)) {
                return applications.application(new Application(object, system));
            } else if (type.equals(ArgoKinds.APPLICATION_SET)) {
                return sets.applicationSet(object);
            } else if (FluxKinds.isForAnotherCluster(object)) {
                return Step.nothing(object, List.of());
            } else if (type.equals(FluxKinds.INSTANCE)) {
                return kustomizations.instance(object);
            } else if (type.equals(FluxKinds.RESOURCE_SET)) {
                return sets.resourceSet(object);
            }
            Step step =
                    FluxKinds.isKustomization(object) ? kustomizations.kustomization(object) : releases.release(object);
            for (String field : step.readings().isEmpty() ? List.<String>of() : FluxFields.unknown(object)) {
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
        if (object.type().equals(ArgoKinds.APPLICATION)) {
            return new Application(object, "").effect();
        }
        return FluxKinds.isKustomization(object)
                ? new FluxKustomization(object).effect()
                : object.body().find("spec");
    }
}
