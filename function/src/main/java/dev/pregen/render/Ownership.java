package dev.pregen.render;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Marks;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says who else an object belongs to. A run may not generate an object that has another owner. */
public final class Ownership {
    private final Map<ResourceId, Position> handWritten = new HashMap<>();
    private final Map<ResourceId, String> generatedElsewhere = new HashMap<>();

    private Ownership() {}

    /**
     * An object is written by hand if it will be applied and lacks pregen's marks. So is the Secret that such an
     * ExternalSecret or SealedSecret produces. An object with the marks of another set belongs to that set.
     *
     * @param resources all that is applied together with the output, each in its namespace
     * @param foreign more generated objects, each with a phrase that names its owner
     */
    public static Ownership of(String set, List<Resource> resources, Map<ResourceId, String> foreign) {
        Ownership ownership = new Ownership();
        ownership.generatedElsewhere.putAll(foreign);
        List<SecretWrapper> wrappers = new ArrayList<>();
        for (Resource resource : resources) {
            Optional<Marks> marks = Marks.of(resource.body());
            if (marks.isEmpty() && !resource.isLocalConfig()) {
                ownership.handWritten.putIfAbsent(resource.id(), resource.at());
                SecretWrapper.of(resource).ifPresent(wrappers::add);
            } else if (marks.isPresent() && !marks.get().set().equals(set)) {
                ownership.generatedElsewhere.put(resource.id(), marks.get().owner());
            }
        }
        for (SecretWrapper wrapper : wrappers) {
            ownership.handWritten.putIfAbsent(
                    wrapper.secret(), wrapper.resource().at());
        }
        return ownership;
    }

    /** Where the object is written by hand, if it is. */
    public Optional<Position> handWritten(ResourceId id) {
        return Optional.ofNullable(handWritten.get(id));
    }

    /** The other set or package that generated the object, as a phrase. */
    public Optional<String> generator(ResourceId id) {
        return generatedElsewhere.isEmpty() ? Optional.empty() : Optional.ofNullable(generatedElsewhere.get(id));
    }

    /** All objects that have an owner. */
    public Stream<ResourceId> ids() {
        return Stream.concat(handWritten.keySet().stream(), generatedElsewhere.keySet().stream());
    }

    /** The Namespaces that have an owner. */
    public Stream<ResourceId> namespaces() {
        return ids().filter(id -> id.type().equals(GroupKind.NAMESPACE));
    }
}
