package dev.pregen.convert;

import dev.pregen.convert.Cel.Level;
import dev.pregen.convert.Cel.Need;
import dev.pregen.convert.CelType.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The {@code variables} of a GeneratingPolicy, in the order in which they need each other. */
final class PolicyVariables {
    private final boolean inline;
    private final Map<String, String> expressions = new LinkedHashMap<>();

    private PolicyVariables(boolean inline) {
        this.inline = inline;
    }

    static PolicyVariables named() {
        return new PolicyVariables(false);
    }

    /** For match conditions, which cannot read variables, and for loops, whose element no variable can read. */
    static PolicyVariables inline() {
        return new PolicyVariables(true);
    }

    /** What stands for a context entry from now on. */
    Cel defineEntry(String wanted, Cel value) {
        return define(wanted, value.unforgiven());
    }

    /** What stands for a value that is never absent. */
    Cel define(String wanted, Cel value) {
        // A literal's static type may be narrower than what the rule asks of it.
        boolean plainList = value.type().is(Kind.LIST) && value.type().item().isString();
        Cel stored = (value.type().is(Kind.LIST) && !plainList) || value.type().is(Kind.MAP) || value.type().is(Kind.ANY) ? value.dyn() : value;
        if (inline) {
            return stored;
        }
        String plain = wanted.replaceAll("\\W", "_").replaceFirst("^(?=\\d)", "_");
        String base = CelPaths.isIdentifier(plain) && !plain.equals("namespace") ? plain : plain + "Value";
        String name = base;
        for (int n = 2; !expressions.getOrDefault(name, stored.code()).equals(stored.code()); n++) {
            name = base + n;
        }
        expressions.put(name, stored.code());
        return new Cel("variables." + name, Level.ATOM, stored.type(), stored.dynamic(), stored.constant(), stored.needs(), List.of(), "");
    }

    /** The variables that some code reads, by any route. */
    Map<String, String> readBy(String code) {
        List<String> names = new ArrayList<>(expressions.keySet());
        StringBuilder readers = new StringBuilder(code);
        Map<String, String> read = new LinkedHashMap<>(expressions);
        for (int i = names.size() - 1; i >= 0; i--) {
            if (Pattern.compile("variables\\." + names.get(i) + "\\b").matcher(readers).find()) {
                readers.append(' ').append(read.get(names.get(i)));
            } else {
                read.remove(names.get(i));
            }
        }
        return read;
    }
}
