package dev.pregen.gotemplate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.gotemplate.TemplateFunction.Given;
import dev.pregen.yaml.Json;
import java.net.URLEncoder;
import java.util.stream.Collectors;

/** The functions that Go itself has, and sprig's tests of a value. */
final class CoreFunctions {
    private CoreFunctions() {}

    static void addTo(FunctionTable table) {
        // TemplateRun has returned any earlier argument that decides.
        table.add("and or", "vv*", in -> in.get(in.values().size() - 1));
        table.add("not empty", "v", in -> !GoValues.isTrue(in.get(0)));
        table.add("eq", "aaa*", in -> in.from(1).stream().anyMatch(other -> equal(in, other)));
        table.add("ne", "aa", in -> !equal(in, in.get(1)));
        table.add("lt", "aa", in -> order(in) < 0);
        table.add("le", "aa", in -> order(in) <= 0);
        table.add("gt", "aa", in -> order(in) > 0);
        table.add("ge", "aa", in -> order(in) >= 0);
        table.add("len", "v", CoreFunctions::length);
        table.add("index", "vv*", CoreFunctions::index);
        table.add("print", "a*", in -> GoFormat.print(in.values()));
        table.add(
                "println",
                "a*",
                in -> in.values().stream().map(GoValues::text).collect(Collectors.joining(" ", "", "\n")));
        table.add("printf", "sa*", in -> GoFormat.printf(in.text(0), in.from(1)));
        table.add(
                "urlquery",
                "s",
                in -> URLEncoder.encode(in.text(0), UTF_8).replace("*", "%2A").replace("%7E", "~"));

        table.add("default", "vv*", in -> in.values().size() > 1 && GoValues.isTrue(in.get(1)) ? in.get(1) : in.get(0));
        table.add(
                "coalesce",
                "v*",
                in -> in.values().stream().filter(GoValues::isTrue).findFirst().orElse(Nil.NULL));
        table.add("all", "v*", in -> in.values().stream().allMatch(GoValues::isTrue));
        table.add("any", "v*", in -> in.values().stream().anyMatch(GoValues::isTrue));
        table.add("ternary", "vvb", in -> in.get(in.get(2).equals(true) ? 0 : 1));
        table.add("kindOf", "v", in -> GoValues.kind(in.get(0)));
        table.add("kindIs", "sv", in -> GoValues.kind(in.get(1)).equals(in.text(0)));
        table.add("deepEqual", "aa", in -> in.get(0).equals(in.get(1)));
        table.add("fail", "s", in -> {
            throw TemplateFault.fails(in.text(0));
        });
    }

    private static boolean equal(Given in, Object other) {
        Object first = in.get(0);
        if (first instanceof Nil || other instanceof Nil) {
            return GoValues.isNil(first) == GoValues.isNil(other);
        }
        return (first instanceof Boolean && other instanceof Boolean) ? first.equals(other) : order(in, other) == 0;
    }

    private static int order(Given in) {
        return order(in, in.get(1));
    }

    private static int order(Given in, Object other) {
        Object first = in.get(0);
        if (first instanceof String a && other instanceof String b) {
            return Json.KEY_ORDER.compare(a, b);
        } else if (first instanceof Double a && other instanceof Double b) {
            return Double.compare(a + 0.0, b + 0.0);
        } else if (GoValues.isWhole(first) && GoValues.isWhole(other)) {
            return Long.compare(GoValues.whole(first), GoValues.whole(other));
        }
        throw TemplateFault.fails(
                in.function() + " cannot compare " + GoValues.describe(first) + " with " + GoValues.describe(other),
                first instanceof Double || other instanceof Double
                        ? "a number from YAML is a float64: convert it with int"
                        : "");
    }

    private static long length(Given in) {
        if (in.get(0) instanceof String text) {
            in.limit().spendText(text.length());
            return text.getBytes(UTF_8).length;
        } else if (in.get(0) instanceof Dict dict) {
            return dict.entries().size();
        } else if (in.get(0) instanceof Slice list) {
            return list.items().size();
        }
        throw in.fails("cannot measure " + GoValues.describe(in.get(0)));
    }

    private static Object index(Given in) {
        Object value = in.get(0);
        if (value instanceof Nil) {
            throw in.fails("is given no value to look into");
        }
        for (Object key : in.from(1)) {
            if (value instanceof Dict dict && key instanceof String name) {
                value = dict.read(name, dict.zero());
            } else if (value instanceof Slice list && GoValues.isWhole(key)) {
                long i = GoValues.whole(key);
                if (i < 0 || i >= list.items().size()) {
                    throw in.fails(i + " is outside a list of " + list.items().size());
                }
                value = list.ordered().get((int) i);
            } else if (value instanceof String && GoValues.isWhole(key)) {
                throw in.unsupported("of a string");
            } else {
                throw in.fails("cannot look into " + GoValues.describe(value) + " with " + GoValues.describe(key));
            }
        }
        return value;
    }
}
