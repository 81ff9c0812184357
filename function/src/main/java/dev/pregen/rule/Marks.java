package dev.pregen.rule;

import dev.pregen.config.PolicySet;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Scalars;
import java.util.Optional;

/**
 * What a generated object says about its origin. The marks are all that makes an object pregen's to change.
 *
 * @param trigger the {@linkplain ResourceId#key key} of the trigger
 * @param source the key of the clone's source, or ""
 * @param orphaned whether no rule gives the object any more
 */
public record Marks(String set, String rule, String trigger, String source, boolean orphaned) {
    public static final String PREFIX = "pregen.dev/";
    public static final String RULE = PREFIX + "rule";
    public static final String SET = PREFIX + "set";
    public static final String MANAGED_BY = "app.kubernetes.io/managed-by";

    /** The id of the built-in rule that writes implied Namespaces. */
    public static final String IMPLIED_NAMESPACES = "implied-namespaces." + PolicySet.GROUP;

    private static final String TRIGGER = PREFIX + "trigger";
    private static final String SOURCE = PREFIX + "source";
    private static final String ORPHANED = PREFIX + "orphaned";
    private static final Text PREGEN = Node.of("pregen");

    /** The rule annotation decides, because other tools overwrite the managed-by label. */
    public static Optional<Marks> of(Node object) {
        Mapping annotations = object.mapping("metadata").mapping("annotations");
        if (!annotations.has(RULE)) {
            return Optional.empty();
        }
        return Optional.of(new Marks(
                annotations.has(SET) ? Scalars.spelling(annotations.find(SET)) : PolicySet.DEFAULT_NAME,
                Scalars.spelling(annotations.find(RULE)),
                annotations.text(TRIGGER),
                annotations.text(SOURCE),
                annotations.has(ORPHANED)));
    }

    /** What messages call the owner of an object with these marks. */
    public String owner() {
        return "set " + set;
    }

    /** Whether pregen can have written them. It always names the trigger too. */
    public boolean isComplete() {
        return ResourceId.fromKey(trigger).isPresent();
    }

    public Marks asOrphan() {
        return new Marks(set, rule, trigger, source, true);
    }

    /** The object with these marks in place of any that it had. */
    public Mapping on(Mapping object) {
        Mapping metadata = object.mapping("metadata");
        Mapping.Builder annotations = metadata.mapping("annotations").without(Marks::isMark).toBuilder()
                .put(RULE, rule)
                .put(TRIGGER, trigger);
        if (!source.isEmpty()) {
            annotations.put(SOURCE, source);
        }
        if (!set.equals(PolicySet.DEFAULT_NAME)) {
            annotations.put(SET, set);
        }
        if (orphaned) {
            annotations.put(ORPHANED, "true");
        }
        return object.with(
                "metadata",
                metadata.with("labels", metadata.mapping("labels").with(MANAGED_BY, PREGEN))
                        .with("annotations", annotations.build()));
    }

    /** Whether two forms of an object differ only in the origin that their marks name. */
    public static boolean aloneDiffer(Mapping before, Mapping after) {
        Marks old = of(before).orElseThrow();
        Marks now = of(after).orElseThrow();
        return !old.equals(now)
                && old.orphaned == now.orphaned
                && now.on(before).equals(now.on(after));
    }

    /** The object without the marks of pregen and of Kyverno. */
    public static Mapping strip(Mapping object) {
        Mapping metadata = Metadata.without(object.mapping("metadata"), "annotations", Marks::isMark);
        return object.with(
                "metadata", Metadata.without(metadata, "labels", key -> isMark(key) || key.equals(MANAGED_BY)));
    }

    public static boolean isMark(String key) {
        return key.startsWith(PREFIX) || key.startsWith("generate.kyverno.io/");
    }
}
