package dev.pregen.classic.mutate;

import static java.util.Objects.requireNonNull;

import dev.pregen.classic.conditions.ForeachLoop;
import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.ContextEntry;
import dev.pregen.classic.variables.ValueTemplate;
import dev.pregen.classic.variables.Variables;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.JsonPatch;
import dev.pregen.krm.Shape;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Compiles a mutate block: a strategic merge, a JSON patch, or a foreach of those. */
public final class PatchCompiler {
    private static final String MERGE = "patchStrategicMerge";
    private static final String JSON = "patchesJson6902";
    private static final String FOREACH = "foreach";

    private static final Shape BLOCK = withPatches(Shape.fields())
            .with(Shape.listOf(Shape.ANY_MAP), "targets")
            .with(Shape.BOOLEAN, "mutateExistingOnPolicyUpdate");
    private static final Shape ITEM =
            ForeachLoop.shape(withPatches(Shape.fields())).with(Shape.oneOf("Ascending", "Descending"), "order");

    private PatchCompiler() {}

    private static Shape.Fields withPatches(Shape.Fields fields) {
        return fields.with(Shape.ANY_MAP, MERGE).with(Shape.TEXT, JSON).with(Shape.listOf(Shape.ANY_MAP), FOREACH);
    }

    /** The names of the context entries in a block's foreach, at any depth. */
    public static Stream<String> entryNames(Node block) {
        return block.list(FOREACH).stream()
                .flatMap(item -> Stream.concat(ContextEntry.names(item).stream(), entryNames(item)));
    }

    /** Faults in variables go to the context's log. Any other gives a patch that refuses to run. */
    public static Patch compile(Mapping block, CompileContext context) {
        try {
            Shape.require(BLOCK, block, "mutate");
            return compile(block, 0, context);
        } catch (Problem invalid) {
            return Patch.refusing(invalid.first());
        }
    }

    private static Patch compile(Node block, int depth, CompileContext context) {
        List<String> given =
                Stream.of(MERGE, JSON, FOREACH).filter(block::isSet).toList();
        if (given.size() != 1) {
            throw Policy.invalid(
                    block.at(),
                    given.isEmpty() ? "there is no patch" : "there are both " + String.join(" and ", given),
                    "give exactly one of: " + String.join(", ", MERGE, JSON, FOREACH));
        }
        Node written = block.find(given.get(0));
        if (given.contains(FOREACH)) {
            return inTurn(written.list().stream()
                    .map(item -> loop(item, depth, context.withinForeach()))
                    .toList());
        } else if (given.contains(MERGE)) {
            ValueTemplate patch = ValueTemplate.compile(withOwnPaths(written, "request.object"), context);
            return (object, variables) -> {
                Mapping rendered = patch.render(variables).mapping();
                Gap.requireNone(rendered);
                return StrategicMerge.apply(
                        object, rendered, variables.evaluation().unfilled());
            };
        }
        ValueTemplate text = ValueTemplate.compile(written, context);
        Optional<List<Node>> fixed = text instanceof ValueTemplate.Constant constant
                ? Optional.of(operations(constant.value(), written.at()))
                : Optional.empty();
        return (object, variables) -> JsonPatch.apply(
                object,
                fixed.orElseGet(() -> operations(text.render(variables), written.at())),
                JsonPatch.Flavor.CLASSIC,
                written.at());
    }

    /** {@code {{ @ }}} is the object's value at the place where it stands. */
    private static Node withOwnPaths(Node node, String path) {
        if (node instanceof Mapping map) {
            return map.map((key, value) -> withOwnPaths(value, path + "." + Node.of(key)));
        } else if (node instanceof Sequence list) {
            List<Node> items = new ArrayList<>();
            list.items().forEach(item -> items.add(withOwnPaths(item, path + "[" + items.size() + "]")));
            return new Sequence(items, list.at());
        }
        return node.text().contains("@")
                ? new Text(
                        node.text().replaceAll("\\{\\{\\s*@\\s*}}", Matcher.quoteReplacement("{{ " + path + " }}")),
                        node.at())
                : node;
    }

    /** Variables are substituted in the text before it is read. */
    private static List<Node> operations(Node text, Position at) {
        String hint = "write a list of items with op, path and value, and quote a value that may hold YAML's own signs";
        try {
            if ((text instanceof Text ? Yaml.parse(text.text()) : text) instanceof Sequence list) {
                return list.items();
            }
            throw new Problem(MutationCode.MUTATE_FAILED, at, JSON + " is not a list", hint);
        } catch (YamlException unreadable) {
            throw new Problem(
                    MutationCode.MUTATE_FAILED,
                    at,
                    JSON + " is not YAML: " + Sensitive.mark(unreadable.reason()),
                    hint);
        }
    }

    /** Each item of a foreach reads the result of those before it as {@code request.object}. */
    private static Patch inTurn(List<Patch> items) {
        return (object, variables) -> {
            Mapping patched = object;
            for (Patch item : items) {
                patched = item.apply(patched, patched.equals(object) ? variables : withObject(variables, patched));
            }
            return patched;
        };
    }

    static Variables withObject(Variables variables, Mapping object) {
        return variables.with(
                "request", requireNonNull(variables.get("request")).mapping().with("object", object));
    }

    private static Patch loop(Node item, int depth, CompileContext context) {
        Shape.require(ITEM, item, FOREACH + "[]");
        Optional<ForeachLoop> loop = ForeachLoop.compile(item, context);
        Patch body = compile(item, depth + 1, context);
        // A merge moves its element to the front of a list, so going backwards keeps the order.
        boolean descending = item.text("order").isEmpty()
                ? item.mapping().has(MERGE)
                : item.text("order").equals("Descending");
        return (object, variables) -> {
            Mapping[] patched = {object};
            loop.orElseThrow().run(variables, depth, descending, each -> {
                if (!item.isSet(FOREACH)) {
                    each.evaluation().countPatch(patched[0], item.at());
                }
                patched[0] = body.apply(patched[0], each);
            });
            return patched[0];
        };
    }
}
