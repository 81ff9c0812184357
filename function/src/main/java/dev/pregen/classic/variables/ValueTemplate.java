package dev.pregen.classic.variables;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;

/** A value of a policy, compiled. A part without variables is shared by all results, and never walked again. */
public sealed interface ValueTemplate {
    Node render(Variables variables);

    static ValueTemplate compile(Node written, CompileContext context) {
        return compileResolved(References.resolve(written, context.log()), context);
    }

    /** Compiles a value that has been through {@link References}. */
    static ValueTemplate compileResolved(Node written, CompileContext context) {
        if (written instanceof Text text) {
            return of(text, context);
        } else if (written instanceof Sequence list) {
            List<ValueTemplate> items = list.items().stream()
                    .map(item -> compileResolved(item, context))
                    .toList();

            return areConstant(items)
                    ? new Constant(new Sequence(valuesOf(items), list.at()))
                    : new Items(items, list.at());
        } else if (written instanceof Mapping map) {
            List<ValueTemplate> keys = new ArrayList<>();
            List<ValueTemplate> values = new ArrayList<>();
            boolean plainKeys = true;
            for (int i = 0; i < map.size(); i++) {
                keys.add(of(References.keyOf(map, i, "{{"), context));
                values.add(compileResolved(map.value(i), context));
                plainKeys &= !map.key(i).contains("{{");
            }
            if (!plainKeys) {
                return new Entries(map, keys, values);
            }
            return areConstant(values)
                    ? new Constant(map.withValues(valuesOf(values).toArray(new Node[0])))
                    : new Fields(map, values);
        }
        return new Constant(written);
    }

    private static ValueTemplate of(Text text, CompileContext context) {
        if (!text.value().contains("{{")) {
            return new Constant(text);
        }
        Interpolation parsed = Interpolation.compile(text, context);
        return parsed.isLiteral() ? new Constant(new Text(parsed.literal(), text.at())) : new Substituted(parsed);
    }

    private static boolean areConstant(List<ValueTemplate> templates) {
        return templates.stream().allMatch(Constant.class::isInstance);
    }

    private static List<Node> valuesOf(List<ValueTemplate> constants) {
        return constants.stream().map(constant -> ((Constant) constant).value()).toList();
    }

    private static Node[] renderAll(List<ValueTemplate> templates, Variables variables) {
        Node[] values = new Node[templates.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = templates.get(i).render(variables);
        }
        return values;
    }

    /** A value without variables. */
    record Constant(Node value) implements ValueTemplate {
        @Override
        public Node render(Variables variables) {
            return value;
        }
    }

    /** A string with variables. */
    record Substituted(Interpolation text) implements ValueTemplate {
        @Override
        public Node render(Variables variables) {
            return text.value(variables);
        }
    }

    /** A list with variables. */
    record Items(List<ValueTemplate> items, Position at) implements ValueTemplate {
        @Override
        public Node render(Variables variables) {
            return new Sequence(List.of(renderAll(items, variables)), at);
        }
    }

    /** A map with variables in its values only. */
    record Fields(Mapping written, List<ValueTemplate> values) implements ValueTemplate {
        @Override
        public Node render(Variables variables) {
            return written.withValues(renderAll(values, variables));
        }
    }

    /** A map with variables in its keys. */
    record Entries(Mapping written, List<ValueTemplate> keys, List<ValueTemplate> values) implements ValueTemplate {
        @Override
        public Node render(Variables variables) {
            Mapping.Builder map = Mapping.builder();
            for (int i = 0; i < keys.size(); i++) {
                put(
                        map,
                        written.key(i),
                        keys.get(i).render(variables),
                        values.get(i).render(variables),
                        written.value(i).at());
            }
            return map.build(written.at());
        }

        /** As in Kyverno, a key whose variable is null stays as it is written. */
        static void put(Mapping.Builder map, String written, Node key, Node value, Position at) {
            if (!(key instanceof Text || key instanceof Null)) {
                throw new Unresolved(
                        PolicyCode.EVALUATION_FAILED,
                        at,
                        "a key must be a string, but its variable is " + key.typeName(),
                        "convert it: {{ to_string(...) }}");
            }
            String name = key instanceof Text ? key.text() : written;
            if (map.has(name)) {
                throw new Problem(
                        PolicyCode.EVALUATION_FAILED,
                        at,
                        "two keys of this map become " + Sensitive.mark(Node.of(name)),
                        "Kyverno would keep either value: make the keys differ");
            }
            map.put(name, value);
        }
    }
}
