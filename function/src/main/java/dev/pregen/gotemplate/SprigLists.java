package dev.pregen.gotemplate;

import dev.pregen.gotemplate.Slice.Kind;
import dev.pregen.gotemplate.TemplateFunction.Given;
import dev.pregen.yaml.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;

/** sprig's functions for lists. Go turns a panic into an error, so a function and its {@code must} form are the same. */
final class SprigLists {
    private SprigLists() {}

    static void addTo(FunctionTable table) {
        table.add("list tuple", "v*", in -> Slice.of(in.values()));
        table.add("append mustAppend push mustPush", "lv", in -> joined(List.of(in.list(0), in.from(1))));
        table.add("prepend mustPrepend", "lv", in -> joined(List.of(in.from(1), in.list(0))));
        table.add(
                "concat",
                "l*",
                in -> joined(in.values().stream()
                        .map(list -> ((Slice) list).ordered())
                        .toList()));
        table.add(
                "first mustFirst",
                "l",
                in -> in.list(0).isEmpty() ? Nil.NULL : in.list(0).get(0));
        table.add(
                "last mustLast",
                "l",
                in -> in.list(0).isEmpty()
                        ? Nil.NULL
                        : in.list(0).get(in.list(0).size() - 1));
        table.add("rest mustRest", "l", in -> allButOne(in.list(0), 1));
        table.add("initial mustInitial", "l", in -> allButOne(in.list(0), 0));
        table.add("reverse mustReverse", "l", in -> {
            Slice copy = Slice.of(in.list(0));
            Collections.reverse(copy.items());
            return copy;
        });
        table.add("uniq mustUniq", "l", in -> kept(in.slice(0), new HashSet<>()::add));
        table.add("compact mustCompact", "l", in -> kept(in.slice(0), GoValues::isTrue));
        table.add(
                "without mustWithout",
                "la*",
                in -> kept(in.slice(0), Predicate.not(new HashSet<>(in.from(1))::contains)));
        table.add("has mustHas", "aa", in -> {
            if (!(in.get(1) instanceof Nil || in.get(1) instanceof Slice)) {
                throw TemplateFunction.wrongType(in.function(), "a slice", in.get(1));
            }
            return in.get(1) instanceof Slice list && list.items().contains(in.get(0));
        });
        table.add("slice mustSlice", "la*", SprigLists::part);
        table.add(
                "toStrings", "a", in -> isStrings(in.get(0)) ? in.get(0) : Slice.of(Kind.STRINGS, strings(in.get(0))));
        table.add("sortAlpha", "a", in -> sorted(in.get(0)));
    }

    /** The text of each item that is not null. A value that is no list counts as one item. */
    static List<String> strings(Object value) {
        return (value instanceof Slice list ? list.ordered() : List.of(value))
                .stream()
                        .filter(item -> !(item instanceof Nil))
                        .map(GoValues::text)
                        .toList();
    }

    private static boolean isStrings(Object value) {
        return value instanceof Slice list && list.kind() == Kind.STRINGS;
    }

    private static Slice joined(List<List<Object>> lists) {
        List<Object> all = lists.stream().flatMap(List::stream).toList();
        return all.isEmpty() ? Slice.NIL : Slice.of(all);
    }

    private static Slice allButOne(List<Object> items, int start) {
        return items.isEmpty() ? Slice.NIL : Slice.of(items.subList(start, items.size() - 1 + start));
    }

    private static Slice kept(Slice list, Predicate<Object> stays) {
        return Slice.of(
                list.kind() == Kind.UNORDERED ? Kind.UNORDERED : Kind.ANY,
                list.items().stream().filter(stays).toList());
    }

    private static Object part(Given in) {
        List<Object> items = in.list(0);
        if (items.isEmpty()) {
            return Nil.NULL;
        }
        long start = in.values().size() > 1 ? SprigNumbers.whole(in, in.get(1)) : 0;
        long end = in.values().size() > 2 ? SprigNumbers.whole(in, in.get(2)) : items.size();
        if (start < 0 || start > end || end > items.size()) {
            throw in.fails("reaches outside a list of " + items.size());
        }
        return new Slice(
                items.subList((int) start, (int) end),
                in.slice(0).kind(),
                in.slice(0).own());
    }

    /** sprig sorts a list of strings where it is, and copies any other. */
    private static Slice sorted(Object value) {
        List<String> sorted = new ArrayList<>(
                value instanceof Slice list ? strings(Slice.of(list.items())) : List.of(GoValues.text(value)));
        sorted.sort(Json.KEY_ORDER);
        if (!(value instanceof Slice list && isStrings(list))) {
            return Slice.of(Kind.STRINGS, sorted);
        } else if (list.own()) {
            Collections.copy(list.items(), sorted);
        } else if (!list.items().equals(sorted)) {
            throw TemplateFault.unsupported("sortAlpha where it changes a parameter", "sort a copy, made with concat");
        }
        return list;
    }
}
