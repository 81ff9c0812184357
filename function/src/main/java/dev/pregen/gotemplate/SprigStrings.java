package dev.pregen.gotemplate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.formats.GoPath;
import dev.pregen.formats.RawText;
import dev.pregen.gotemplate.TemplateFunction.Given;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** sprig's functions for strings and paths. Its lengths and offsets count bytes. */
final class SprigStrings {
    private SprigStrings() {}

    static void addTo(FunctionTable table) {
        table.add("upper", "s", in -> mapped(in.text(0), Character::toUpperCase));
        table.add("lower", "s", in -> mapped(in.text(0), Character::toLowerCase));
        table.add("title", "s", in -> title(in.text(0)));
        table.add("trim", "s", in -> trim(in.text(0), SprigStrings::isSpace));
        table.add(
                "trimAll trimall",
                "ss",
                in -> trim(in.text(1), in.text(0).codePoints().boxed().collect(Collectors.toSet())::contains));
        table.add(
                "trimPrefix",
                "ss",
                in -> in.text(1)
                        .substring(
                                in.text(1).startsWith(in.text(0)) ? in.text(0).length() : 0));
        table.add(
                "trimSuffix",
                "ss",
                in -> in.text(1)
                        .substring(
                                0,
                                in.text(1).length()
                                        - (in.text(1).endsWith(in.text(0))
                                                ? in.text(0).length()
                                                : 0)));
        table.add("contains", "ss", in -> searched(in, 1).contains(in.text(0)));
        table.add("hasPrefix", "ss", in -> in.text(1).startsWith(in.text(0)));
        table.add("hasSuffix", "ss", in -> in.text(1).endsWith(in.text(0)));
        table.add("trunc", "is", SprigStrings::truncate);
        table.add("substr", "iis", SprigStrings::substring);
        table.add("repeat", "is", in -> repeat(in, in.text(1)));
        table.add("indent", "is", SprigStrings::indent);
        table.add("nindent", "is", in -> "\n" + indent(in));
        table.add("replace", "sss", SprigStrings::replace);
        table.add("plural", "ssi", in -> in.text(in.whole(2) == 1 ? 0 : 1));
        table.add("toString", "a", in -> GoValues.text(in.get(0)));
        table.add("quote", "a*", in -> words(in, GoFormat::quote));
        table.add("squote", "a*", in -> words(in, word -> "'" + word + "'"));
        table.add("cat", "a*", in -> words(in, word -> word));
        table.add("join", "sa", in -> join(in.text(0), SprigLists.strings(in.get(1))));
        table.add("splitList", "ss", in -> Slice.of(Slice.Kind.STRINGS, split(in.text(0), searched(in, 1), -1)));
        table.add("split", "ss", in -> numbered(in, split(in.text(0), searched(in, 1), -1)));
        table.add("splitn", "sis", in -> numbered(in, split(in.text(0), searched(in, 2), in.whole(1))));
        table.add("base", "s", in -> GoPath.base(in.text(0)));
        table.add("dir", "s", in -> GoPath.dir(in.text(0)));
        table.add("clean", "s", in -> GoPath.clean(in.text(0)));
        table.add("ext", "s", in -> {
            int dot = in.text(0).lastIndexOf('.');
            return dot > in.text(0).lastIndexOf('/') ? in.text(0).substring(dot) : "";
        });
    }

    /** Those that slim-sprig lacks. The rules for digits and runs of capitals are intricate, so those are refused. */
    static void addCases(FunctionTable table) {
        table.add("nospace", "s", in -> plain(in, "\\p{ASCII}*+").replaceAll("\\s", ""));
        table.add("kebabcase", "s", in -> separated(in, "-"));
        table.add("snakecase", "s", in -> separated(in, "_"));
        table.add(
                "camelcase",
                "s",
                in -> title(plain(in, "(?:[a-z][a-z0-9]*+(?:[-_ ](?!$))?+)*+")
                                .replace('_', ' ')
                                .replace('-', ' '))
                        .replace(" ", ""));
    }

    private static String separated(Given in, String separator) {
        return plain(in, "(?:[A-Z]?+[a-z]++[-_ ]?+)*+")
                .replaceAll("[-_ ]|(?<=[a-z])(?=[A-Z])", separator)
                .toLowerCase(Locale.ROOT);
    }

    private static String plain(Given in, String form) {
        if (!in.text(0).matches(form)) {
            throw TemplateFault.unsupported(in.function() + " of " + Node.of(in.text(0)), "use lower and replace");
        }
        return in.text(0);
    }

    /** The text in which the first argument is looked for, which can take the product of their lengths. */
    private static String searched(Given in, int i) {
        in.limit().spend((long) in.text(0).length() * in.text(i).length() / 256);
        return in.text(i);
    }

    /** Go changes case one character at a time, so ß stays. */
    static String mapped(String text, IntUnaryOperator change) {
        int[] changed = text.codePoints().map(change).toArray();
        return new String(changed, 0, changed.length);
    }

    private static String title(String text) {
        StringBuilder out = new StringBuilder();
        int before = ' ';
        for (int c : text.codePoints().toArray()) {
            boolean starts = before < 0x80 ? before != '_' && !Character.isLetterOrDigit(before) : isSpace(before);
            out.appendCodePoint(starts ? Character.toTitleCase(c) : c);
            before = c;
        }
        return out.toString();
    }

    static boolean isSpace(int c) {
        return (c >= '\t' && c <= '\r') || c == 0x85 || Character.isSpaceChar(c);
    }

    static String trim(String text, IntPredicate dropped) {
        int start = 0;
        int end = text.length();
        while (start < end && dropped.test(text.codePointAt(start))) {
            start = text.offsetByCodePoints(start, 1);
        }
        while (start < end && dropped.test(text.codePointBefore(end))) {
            end = text.offsetByCodePoints(end, -1);
        }
        return text.substring(start, end);
    }

    private static String truncate(Given in) {
        byte[] bytes = in.text(1).getBytes(UTF_8);
        long count = in.whole(0);
        return count < 0
                ? cut(in, bytes, Math.max(0, bytes.length + count), bytes.length)
                : cut(in, bytes, 0, Math.min(count, bytes.length));
    }

    private static String substring(Given in) {
        byte[] bytes = in.text(2).getBytes(UTF_8);
        long end = in.whole(1);
        return in.whole(0) < 0
                ? cut(in, bytes, 0, end)
                : cut(in, bytes, in.whole(0), end < 0 ? bytes.length : Math.min(end, bytes.length));
    }

    private static String cut(Given in, byte[] bytes, long start, long end) {
        if (start > end || end > bytes.length) {
            throw in.fails("reaches outside its text");
        }
        return whole(in, Arrays.copyOfRange(bytes, (int) start, (int) end));
    }

    static String whole(Given in, byte[] bytes) {
        String text = RawText.of(bytes);
        if (!RawText.isText(text)) {
            throw in.unsupported("where it gives bytes that are not UTF-8");
        }
        return text;
    }

    private static String repeat(Given in, String text) {
        if (in.whole(0) < 0) {
            throw in.fails("is given a negative count");
        }
        StepLimit.checkLength((double) in.whole(0) * text.length());
        return text.isEmpty() ? "" : text.repeat((int) in.whole(0));
    }

    private static String indent(Given in) {
        String pad = repeat(in, " ");
        return pad + join("\n" + pad, split("\n", in.text(1), -1));
    }

    private static String replace(Given in) {
        List<String> parts = split(in.text(0), searched(in, 2), -1);
        if (in.text(0).isEmpty()) {
            parts.add(0, "");
            parts.add("");
        }
        return join(in.text(1), parts);
    }

    private static String words(Given in, UnaryOperator<String> form) {
        return join(
                " ",
                SprigLists.strings(Slice.of(in.values())).stream().map(form).toList());
    }

    private static String join(String separator, List<String> parts) {
        StepLimit.checkLength((double) separator.length() * (parts.size() - 1));
        return String.join(separator, parts);
    }

    /** At most that many parts, unless it is negative. An empty separator parts the characters. */
    private static List<String> split(String separator, String text, long most) {
        List<String> parts = new ArrayList<>();
        if (most == 0 || (separator.isEmpty() && text.isEmpty())) {
            return parts;
        }
        int from = 0;
        while (parts.size() + 1 != most) {
            int end = separator.isEmpty() ? text.offsetByCodePoints(from, 1) : text.indexOf(separator, from);
            if (end < 0 || end == text.length()) {
                break;
            }
            parts.add(text.substring(from, end));
            from = end + separator.length();
        }
        parts.add(text.substring(from));
        return parts;
    }

    private static Dict numbered(Given in, List<String> parts) {
        in.limit().spend(8L * parts.size());
        Dict dict = new Dict(Dict.Kind.STRINGS, true);
        parts.forEach(part -> dict.put("_" + dict.entries().size(), part));
        return dict;
    }
}
