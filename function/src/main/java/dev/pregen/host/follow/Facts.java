package dev.pregen.host.follow;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Envsubst;
import dev.pregen.formats.Substitution;
import dev.pregen.formats.Unfilled;
import dev.pregen.gitops.Appliers;
import dev.pregen.gitops.argocd.ArgoCluster;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.flux.FluxInstance;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.ResourceSet;
import dev.pregen.gitops.flux.StoredValues;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.RandomValues;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The objects that Flux and Argo CD look up while they work, such as sources and Secrets. Any step may supply them, so
 * a walk uses those of the walk before, and is repeated until the answers that it got still hold.
 */
final class Facts implements StoredValues {
    private final FollowScope scope;
    private final Map<List<Object>, Resource> index = new HashMap<>();
    private final Set<List<Object>> asked = new HashSet<>();

    private final Map<GroupKind, SortedMap<ResourceId, Resource>> selectable = new HashMap<>();
    private final Set<GroupKind> askedKinds = new HashSet<>();
    private final Set<String> unfilled = new HashSet<>();
    private final Set<String> askedNames = new HashSet<>();

    private enum Question {
        OBJECT,
        MAKER,
        APPLIED,
        APPLIED_IN_HUB,
        RIVAL,
        LOCAL_USER
    }

    /** Of two objects with one id, an applied one wins, and otherwise the later. */
    Facts(FollowScope scope, List<Resource> others, List<Walk.Visit> visits) {
        this.scope = scope;
        List<Step> steps =
                visits.stream().filter(Walk.Visit::isHere).map(Walk.Visit::step).toList();
        for (Resource other : others) {
            add(other);
            if ((FluxKinds.applies(other.type()) || other.type().equals(GroupKind.CONFIG_MAP))
                    && !Substitution.optsOut(other.body())) {
                unfilled.addAll(Unfilled.namesIn(other.body()));
            }
        }
        steps.forEach(step -> step.skipped().forEach(this::add));
        for (Step step : steps) {
            unfilled.addAll(step.unfilled());
            step.applied().stream().map(scope::placed).forEach(this::addApplied);
        }
        visits.stream()
                .filter(visit -> !visit.isHere() && visit.step().object().type().equals(ArgoKinds.APPLICATION))
                .flatMap(visit -> visit.step().applied().stream())
                .forEach(this::addInHub);
    }

    /** Of the cluster that runs Argo CD, only what Argo CD reads matters to another. */
    private void addInHub(Resource object) {
        if (ArgoCluster.isSecret(object) || object.name().equals(ArgoKinds.SETTINGS)) {
            add(object);
        } else if (Appliers.isArgo(object)) {
            index.putIfAbsent(
                    List.of(Question.APPLIED_IN_HUB, scope.placed(object).id()), scope.placed(object));
        }
    }

    private void addApplied(Resource object) {
        add(object);
        boolean data = object.type().equals(GroupKind.CONFIG_MAP);
        Resource first = data || Appliers.applies(object.type())
                ? index.putIfAbsent(List.of(Question.APPLIED, object.id()), object)
                : null;
        if (data
                && first != null
                && !first.body().find("data").equals(object.body().find("data"))) {
            index.put(List.of(Question.RIVAL, object.id()), first);
        }
    }

    private void add(Resource given) {
        Resource object = scope.placed(given);
        GroupKind type = object.type();
        if (RandomValues.isAt(object.body(), "data")) {
            // It exists, and only the cluster has its data.
            index.put(List.of(Question.MAKER, object.id()), object);
        } else if (type.equals(GroupKind.CONFIG_MAP)
                || object.isSecret()
                || type.group().equals(FluxKinds.SOURCES)) {
            index.put(List.of(Question.OBJECT, object.id()), object);
        } else if (type.equals(FluxKinds.ARTIFACT_GENERATOR)) {
            for (Node artifact : object.body().list("spec", "artifacts")) {
                ResourceId id = FluxKinds.source(artifact.mapping().with("kind", "ExternalArtifact"), object);
                index.put(List.of(Question.MAKER, id), object);
            }
        } else if (type.equals(FluxKinds.INSTANCE)) {
            // Once they are built, these come with their patches.
            new FluxInstance(object)
                    .sync()
                    .forEach(made -> index.putIfAbsent(List.of(Question.OBJECT, made.id()), made));
        } else if (FluxKinds.applies(type)) {
            SourcePath.of(object)
                    .filter(use -> use.isBelowTop(scope))
                    .ifPresent(use -> index.putIfAbsent(List.of(Question.LOCAL_USER, use.source()), object));
        }
        if (ArgoCluster.isSecret(object) || type.equals(ResourceSet.PROVIDER)) {
            selectable.computeIfAbsent(type, key -> new TreeMap<>()).put(object.id(), object);
        }
        SecretWrapper.of(object).ifPresent(wrapper -> index.put(List.of(Question.MAKER, wrapper.secret()), object));
    }

    private Optional<Resource> ask(Question question, ResourceId id) {
        asked.add(List.of(question, id));
        return Optional.ofNullable(index.get(List.of(question, id)));
    }

    Optional<Resource> object(ResourceId id) {
        return ask(Question.OBJECT, id);
    }

    /** The ArtifactGenerator of an ExternalArtifact, or the wrapper of a Secret. */
    Optional<Resource> maker(ResourceId id) {
        return ask(Question.MAKER, id);
    }

    /** Argo CD's cluster Secrets, or the ResourceSetInputProviders. */
    List<Resource> all(GroupKind type) {
        askedKinds.add(type);
        return List.copyOf(
                selectable.getOrDefault(type, Collections.emptySortedMap()).values());
    }

    /** A listed object as it is once it has been applied, which the first one commonly does itself. */
    Resource applied(Resource listed, Destinations.Place place) {
        return ask(place == Destinations.Place.HERE ? Question.APPLIED : Question.APPLIED_IN_HUB, listed.id())
                .orElse(listed);
    }

    /** Whether some object takes a folder from a source, and this repository has that folder. */
    boolean hasLocalUser(ResourceId source) {
        return ask(Question.LOCAL_USER, source).isPresent();
    }

    /** The variables in a text whose values are not known. */
    List<String> unfilledIn(String text) {
        List<String> names = Envsubst.names(text);
        askedNames.addAll(names);
        return names.stream().filter(unfilled::contains).distinct().toList();
    }

    /** Throws a {@link Problem} if Flux applies it twice, with different data. */
    @Override
    public Optional<Data> get(ResourceId id) {
        Optional<Resource> object = object(id);
        ask(Question.RIVAL, id).ifPresent(rival -> {
            throw new Problem(
                    InputCode.CONFLICTING_INPUTS,
                    object.orElseThrow().at(),
                    id + " is also defined at " + rival.at() + ", with other data, and Flux reads values from it",
                    "keep one of the two");
        });
        return object.map(Data::of);
    }

    @Override
    public boolean isMade(ResourceId id) {
        return maker(id).isPresent();
    }

    /** Whether other facts give the same answers to all that these were asked. */
    boolean holdIn(Facts later) {
        return asked.stream().allMatch(key -> answer(key).equals(later.answer(key)))
                && List.copyOf(askedKinds).stream()
                        .allMatch(type -> bodies(type).equals(later.bodies(type)))
                && askedNames.stream().allMatch(name -> unfilled.contains(name) == later.unfilled.contains(name));
    }

    private List<Mapping> bodies(GroupKind type) {
        return all(type).stream().map(Resource::body).toList();
    }

    private Optional<Mapping> answer(List<Object> key) {
        return Optional.ofNullable(index.get(key)).map(object -> object.body().without("metadata"));
    }
}
