package dev.pregen.gotemplate;

import dev.pregen.gotemplate.TemplateFunction.Given;
import java.util.List;
import java.util.stream.Stream;

/** sprig's functions for maps. */
final class SprigDicts {
    private SprigDicts() {}

    static void addTo(FunctionTable table) {
        table.add("dict", "v*", in -> {
            Dict dict = Dict.own();
            for (int i = 0; i < in.values().size(); i += 2) {
                dict.put(
                        GoValues.text(in.limit().weigh(in.get(i))),
                        i + 1 < in.values().size() ? in.get(i + 1) : "");
            }
            return dict;
        });
        table.add("get", "ms", in -> in.dict(0).read(in.text(1), ""));
        table.add("hasKey", "ms", in -> in.dict(0).entries().containsKey(in.text(1)));
        table.add("set", "msv", in -> in.dict(0).requireOwn().put(in.text(1), in.get(2)));
        table.add("unset", "ms", in -> {
            if (in.dict(0).entries().containsKey(in.text(1))) {
                in.dict(0).requireOwn().entries().remove(in.text(1));
            }
            return in.dict(0);
        });
        table.add(
                "pluck",
                "sm*",
                in -> Slice.of(dicts(in.from(1))
                        .map(dict -> dict.read(in.text(0), Nil.MISSING))
                        .filter(value -> value != Nil.MISSING)
                        .toList()));
        table.add(
                "keys",
                "m*",
                in -> Slice.of(
                        Slice.Kind.UNORDERED,
                        dicts(in.values())
                                .flatMap(dict -> dict.entries().keySet().stream())
                                .toList()));
        table.add(
                "values",
                "m",
                in -> Slice.of(
                        Slice.Kind.UNORDERED, List.copyOf(in.dict(0).entries().values())));
        table.add("pick", "ms*", in -> filtered(in, true));
        table.add("omit", "ms*", in -> filtered(in, false));
        table.add("dig", "vvvv*", SprigDicts::dig);
    }

    /** Those that slim-sprig lacks. */
    static void addMerges(FunctionTable table) {
        table.add("merge mustMerge", "mm*", in -> merge(in, false));
        table.add("mergeOverwrite mustMergeOverwrite", "mm*", in -> merge(in, true));
        table.add("deepCopy mustDeepCopy", "a", in -> {
            if (in.get(0) instanceof Nil) {
                throw in.fails("is given no value");
            }
            return copy(in.get(0));
        });
    }

    private static Stream<Dict> dicts(List<Object> values) {
        return values.stream().map(Dict.class::cast);
    }

    private static Dict filtered(Given in, boolean named) {
        in.limit().spend((long) in.dict(0).entries().size() * in.values().size());
        Dict kept = Dict.own();
        kept.entries().putAll(in.dict(0).entries());
        kept.entries().keySet().removeIf(key -> in.from(1).contains(key) != named);
        return kept;
    }

    private static Object dig(Given in) {
        int count = in.values().size() - 2;
        Object value = in.get(count + 1);
        if (!in.values().subList(0, count).stream().allMatch(String.class::isInstance)) {
            throw in.fails("takes keys that are strings, a default and a map");
        }
        for (int i = 0; i < count && value != Nil.MISSING; i++) {
            if (!(value instanceof Dict dict) || dict.kind() == Dict.Kind.STRINGS) {
                throw TemplateFunction.wrongType("dig", "a map", value);
            }
            value = dict.read(in.text(i), Nil.MISSING);
        }
        return value == Nil.MISSING ? in.get(count) : value;
    }

    private static Dict merge(Given in, boolean overwrite) {
        Dict target = in.dict(0);
        for (Dict source : dicts(in.from(1)).toList()) {
            target = GoValues.isNil(target) && !GoValues.isNil(source) ? Dict.own() : target;
            in.limit().weigh(target);
            in.limit().weigh(source);
            target.merge(source, overwrite, Dict::requireOwn);
        }
        return target;
    }

    private static Object copy(Object value) {
        if (value instanceof Dict dict) {
            Dict copy = new Dict(dict.kind(), true);
            dict.entries().forEach((key, entry) -> copy.put(key, copy(entry)));
            return copy;
        }
        return value instanceof Slice list
                ? Slice.of(
                        list.kind(), list.items().stream().map(SprigDicts::copy).toList())
                : value;
    }
}
