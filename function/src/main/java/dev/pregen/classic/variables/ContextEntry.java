package dev.pregen.classic.variables;

import dev.pregen.cluster.ApiCall;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a rule's or a foreach's context.
 *
 * @param path its name, split at dots: the entry {@code a.b} is the field b of the variable a
 * @param replaces whether it hides an earlier entry of its name, or is merged into it
 */
public record ContextEntry(List<String> path, boolean replaces, ContextSource source) {
    public static final Shape LIST_SHAPE = Shape.listOf(Shape.fields()
            .with(Shape.TEXT, "name")
            .with(Shape.fields().with(Shape.ANY, "value", "default").with(Shape.TEXT, "jmesPath"), "variable")
            .with(Shape.fields().with(Shape.TEXT, "name", "namespace"), "configMap")
            .with(ApiCall.SHAPE.with(Shape.TEXT, "jmesPath").with(Shape.ANY, "default"), "apiCall")
            .with(Shape.fields().with(Shape.TEXT, "name", "jmesPath"), "globalReference")
            .with(
                    Shape.fields()
                            .with(Shape.TEXT, "reference", "jmesPath")
                            .with(Shape.ANY_MAP, "imageRegistryCredentials"),
                    "imageRegistry"));

    /** Each entry may read the one before it, so their number bounds the depth of an evaluation. */
    private static final int MOST_ENTRIES = 200;

    private static final List<String> SOURCES =
            List.of("variable", "configMap", "apiCall", "globalReference", "imageRegistry");
    private static final List<String> RESERVED =
            List.of("request", "images", "serviceAccountName", "serviceAccountNamespace", "element", "elementIndex");

    public static List<String> names(Node parent) {
        return parent.list("context").stream()
                .map(entry -> entry.text("name"))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    public static List<ContextEntry> compileAll(Node parent, CompileContext context) {
        DocumentLog log = context.log();
        if (parent.list("context").size() > MOST_ENTRIES) {
            log.add(
                    PolicyCode.LIMIT_EXCEEDED,
                    parent.find("context").at(),
                    "the context has more than " + MOST_ENTRIES + " entries",
                    "gather constants in one variable whose value is a map");
        }
        List<ContextEntry> entries = new ArrayList<>();
        for (Node entry : parent.list("context")) {
            log.require(entry, "the context entry", "name");
            List<String> path = List.of(entry.text("name").split("\\.", -1));
            if (RESERVED.contains(path.get(0))) {
                context.refuse(
                        entry.at(), path.get(0) + " is a built-in variable", "give the context entry another name");
            }
            List<String> sources = SOURCES.stream()
                    .filter(field -> entry.find(field) instanceof Mapping)
                    .toList();
            if (sources.size() == 1) {
                String field = sources.get(0);
                ContextSource source = ContextSource.compile(entry.text("name"), field, entry.mapping(field), context);
                entries.add(new ContextEntry(path, field.equals("variable") && path.size() == 1, source));
            } else {
                context.refuse(
                        entry.at(),
                        "the context entry has " + (sources.isEmpty() ? "no source" : String.join(" and ", sources)),
                        "give it exactly one of: " + String.join(", ", SOURCES));
            }
        }
        return List.copyOf(entries);
    }

    /** The name of the variable that the entry sets. */
    String root() {
        return path.get(0);
    }

    Node load(Variables earlier) {
        Node value = source.load(earlier);
        for (int i = path.size() - 1; i > 0; i--) {
            value = Mapping.of(path.get(i), value);
        }
        return replaces ? value : merge(earlier.get(root()), value);
    }

    static Node merge(@Nullable Node earlier, Node later) {
        if (!(earlier instanceof Mapping base && later instanceof Mapping added)) {
            return later;
        }
        Mapping.Builder merged = base.toBuilder();
        added.forEach((key, value) -> merged.put(key, merge(base.get(key), value)));
        return merged.build().withGaps(added.gaps());
    }
}
