package dev.pregen.convert;

import dev.pregen.convert.Cel.Level;
import dev.pregen.convert.CelType.Kind;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Steps into maps and lists. To JMESPath a step into any other value gives null. */
final class CelPaths {
    private static final Set<String> RESERVED = Set.of(
            "as",
            "break",
            "const",
            "continue",
            "else",
            "false",
            "for",
            "function",
            "if",
            "import",
            "in",
            "let",
            "loop",
            "null",
            "package",
            "return",
            "true",
            "var",
            "void",
            "while");

    private CelPaths() {}

    static boolean isIdentifier(String name) {
        return name.matches("[A-Za-z_]\\w*") && !RESERVED.contains(name);
    }

    /** @param strict whether a missing key is a failure, and not null */
    static Cel field(Cel owner, Cel key, boolean strict) {
        Cel map = narrowed(owner, CelType.mapOf(CelType.ANY), "map");
        String name = key.constant().map(Node::text).orElse("");
        String step = isIdentifier(name) ? "." + name : "[" + key.code() + "]";
        String asked = step.charAt(0) + "?" + step.substring(1);
        Cel value = Cel.of(map.at(Level.ATOM) + step, Level.ATOM, map.type().member(name), List.of(map.assumed(), key))
                .withDynamic(map.dynamic());
        if (map.type().always().contains(name)) {
            return map.optional().isEmpty() ? value.within(map) : optional(value, map, step);
        } else if (map.type().partial()) {
            throw new Inexpressible("the key " + key.code() + ", which CEL does not have there");
        }
        return strict
                ? value.within(map).needing(Cel.atom(map.at(Level.ATOM) + asked + ".hasValue()", CelType.BOOL))
                : optional(value, map, asked);
    }

    static Cel field(Cel owner, String... keys) {
        Cel value = owner;
        for (String key : keys) {
            value = field(value, Cel.string(key), false);
        }
        return value;
    }

    /** One test of the whole path takes the place of the test of its start. */
    private static Cel optional(Cel value, Cel owner, String step) {
        String path = (owner.optional().isEmpty() ? owner.at(Level.ATOM) : owner.optional()) + step;
        List<String> tests = new ArrayList<>(owner.presence());
        tests.remove(owner.optional() + ".hasValue()");
        tests.add(path + ".hasValue()");
        return value.withPresence(tests, path);
    }

    static Cel index(Cel owner, int index) {
        Cel list = narrowed(owner, CelType.listOf(CelType.ANY), "list");
        Cel size = Cel.call(CelType.INT, "size", list.assumed());
        String at = index < 0 ? size.code() + " - " + -index : String.valueOf(index);
        Cel item = Cel.of(
                        list.at(Level.ATOM) + "[" + at + "]",
                        Level.ATOM,
                        list.type().item(),
                        List.of(list.assumed()))
                .withDynamic(list.dynamic());
        return item.within(list).onlyIf(size.compare(">=", Cel.integer(index < 0 ? -index : index + 1L)));
    }

    /** A value as a list to go through, which is null if it is none. */
    static Cel list(Cel value) {
        Cel list = narrowed(value, CelType.listOf(CelType.ANY), "list");
        // CEL would go through the keys of a map, but fails to add a list to it.
        return value.type().is(Kind.LIST)
                ? list
                : list.assumed()
                        .arithmetic(list.type(), "+", Cel.strings(List.of()))
                        .dyn()
                        .within(list);
    }

    /** A value as a map, which is null if it is none. */
    static Cel map(Cel value) {
        Cel map = narrowed(value, CelType.mapOf(CelType.ANY), "map").whole();
        // CEL would go through a list too.
        return value.type().is(Kind.MAP)
                ? map
                : map.assumed()
                        .failingUnless(any -> any.hasType("map"))
                        .withNeeds(map.needs())
                        .within(map);
    }

    private static Cel narrowed(Cel value, CelType wanted, String name) {
        if (value.type().is(wanted.kind())) {
            return value;
        } else if (!value.type().is(Kind.ANY)) {
            throw new Inexpressible("a step into a value that is never a " + name);
        }
        return value.dyn().onlyIf(value.assumed().hasType(name)).as(wanted);
    }
}
