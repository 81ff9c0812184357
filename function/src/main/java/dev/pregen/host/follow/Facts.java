package dev.pregen.host.follow;

import dev.pregen.config.Option;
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

    private enum Question {
        OBJECT,
        MAKER,
        APPLIED,
        LOCAL_USER
    }

    /** Of two objects with one id, an applied one wins, and otherwise the later. */
    Facts(FollowScope scope, List<Resource> others, List<Resource> applied) {
        this.scope = scope;
        others.forEach(this::add);
        applied.forEach(this::add);
        applied.stream()
                .filter(object -> FluxKinds.applies(object.type()))
                .map(scope::placed)
                .forEach(object -> index.putIfAbsent(List.of(Question.APPLIED, object.id()), object));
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
            new FluxInstance(object).sync().forEach(this::add);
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

    @Override
    public Optional<Data> get(ResourceId id) {
        boolean withSecrets = List.of("allow", "warn").contains(scope.options().text(Option.PLAINTEXT_SECRETS));
        return object(id).map(object -> Data.of(object, withSecrets));
    }

    @Override
    public boolean isMade(ResourceId id) {
        return maker(id).isPresent();
    }

    /** Whether other facts give the same answers to all that these were asked. */
    boolean holdIn(Facts later) {
        return asked.stream().allMatch(key -> answer(key).equals(later.answer(key)));
    }

    private Optional<Mapping> answer(List<Object> key) {
        return Optional.ofNullable(index.get(key)).map(object -> object.body().without("metadata"));
    }
}
