package dev.pregen.host.follow;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Envsubst;
import dev.pregen.formats.Substitution;
import dev.pregen.formats.Unfilled;
import dev.pregen.gitops.flux.FluxInstance;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.StoredValues;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The objects that Flux looks up while it works: sources, ConfigMaps and Secrets. Any Kustomization may supply them, so
 * a walk uses those of the walk before, and is repeated until the answers that it got still hold.
 */
final class Facts implements StoredValues {
    private final FollowScope scope;
    private final Map<List<Object>, Resource> index = new HashMap<>();
    private final Set<List<Object>> asked = new HashSet<>();

    private final Set<String> unfilled = new HashSet<>();
    private final Set<String> askedNames = new HashSet<>();

    private enum Question {
        OBJECT,
        MAKER,
        APPLIED,
        RIVAL,
        LOCAL_USER
    }

    /** Of two objects with one id, an applied one wins, and otherwise the later. */
    Facts(FollowScope scope, List<Resource> others, List<Step> steps) {
        this.scope = scope;
        for (Resource other : others) {
            add(other);
            if ((FluxKinds.applies(other.type()) || other.type().equals(GroupKind.CONFIG_MAP))
                    && !Substitution.optsOut(other.body())) {
                unfilled.addAll(Unfilled.namesIn(other.body()));
            }
        }
        steps.forEach(step ->
                step.manifests().resources().stream().filter(step::skips).forEach(this::add));
        for (Step step : steps) {
            unfilled.addAll(step.unfilled());
            step.manifests().resources().stream()
                    .filter(object -> !step.skips(object))
                    .map(scope::placed)
                    .forEach(this::addApplied);
        }
    }

    private void addApplied(Resource object) {
        add(object);
        boolean data = object.type().equals(GroupKind.CONFIG_MAP);
        Resource first = data || FluxKinds.applies(object.type())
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
        if (type.equals(GroupKind.CONFIG_MAP)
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

    /** A listed object as it is once Flux has applied it, which a first Kustomization commonly does itself. */
    Resource applied(Resource listed) {
        return ask(Question.APPLIED, listed.id()).orElse(listed);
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
                && askedNames.stream().allMatch(name -> unfilled.contains(name) == later.unfilled.contains(name));
    }

    private Optional<Mapping> answer(List<Object> key) {
        return Optional.ofNullable(index.get(key)).map(object -> object.body().without("metadata"));
    }
}
