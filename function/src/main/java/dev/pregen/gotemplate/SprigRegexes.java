package dev.pregen.gotemplate;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoMatches;
import dev.pregen.formats.GoRegex;
import dev.pregen.gotemplate.TemplateFunction.Given;
import java.util.ArrayList;
import java.util.List;

/** sprig's functions that take a regular expression, and then a text. */
final class SprigRegexes {
    private SprigRegexes() {}

    static void addTo(FunctionTable table) {
        table.add(
                "regexMatch mustRegexMatch",
                "ss",
                in -> run(in, pattern -> pattern.matcher(in.text(1)).find()));
        table.add(
                "regexFind mustRegexFind",
                "ss",
                in -> run(in, pattern -> {
                    Matcher match = pattern.matcher(in.text(1));
                    return match.find() ? match.group() : "";
                }));
        table.add("regexFindAll mustRegexFindAll", "ssi", in -> run(in, pattern -> findAll(in, pattern)));
        table.add("regexReplaceAll mustRegexReplaceAll", "sss", in -> replace(in, true));
        table.add("regexReplaceAllLiteral mustRegexReplaceAllLiteral", "sss", in -> replace(in, false));
        table.add("regexSplit mustRegexSplit", "ssi", in -> run(in, pattern -> split(in, pattern)));
        table.add("regexQuoteMeta", "s", in -> in.text(0).replaceAll("[\\\\.+*?()|\\[\\]{}^$]", "\\\\$0"));
    }

    private static Object run(Given in, GoRegex.Use<Object, RuntimeException> use) {
        in.limit().spend((in.text(0).length() + 8L) * in.text(1).length() / 16);
        try {
            return GoRegex.run(in.text(0), use)
                    .orElseThrow(() -> TemplateFault.unsupported("so large a regular expression", GoRegex.LIMITS_HINT));
        } catch (FormatException malformed) {
            throw in.unsupported("where " + Sensitive.reveal(malformed.reason()));
        }
    }

    private static Object replace(Given in, boolean expand) {
        long[] added = {0};
        return run(
                in,
                pattern -> GoMatches.replaceAll(pattern, in.text(1), in.text(2), expand, length -> {
                    added[0] += length;
                    StepLimit.checkLength((double) added[0]);
                }));
    }

    private static Slice findAll(Given in, Pattern pattern) {
        List<String> found = new ArrayList<>();
        GoMatches.forEach(pattern, in.text(1), match -> {
            if (found.size() != in.whole(2)) {
                found.add(match.group());
            }
        });
        return found.isEmpty() ? Slice.NIL : Slice.of(Slice.Kind.STRINGS, found);
    }

    private static Slice split(Given in, Pattern pattern) {
        String text = in.text(1);
        long most = in.whole(2);
        if (most == 0) {
            return Slice.NIL;
        }
        List<int[]> matches = new ArrayList<>();
        GoMatches.forEach(pattern, text, match -> matches.add(new int[] {match.start(), match.end()}));
        List<String> parts = new ArrayList<>();
        int[] last = {0, 0};
        for (int i = 0; i < matches.size() && i != most && parts.size() + 1 != most; i++) {
            if (matches.get(i)[1] != 0) {
                parts.add(text.substring(last[1], matches.get(i)[0]));
            }
            last = matches.get(i);
        }
        if (last[0] != text.length() || (text.isEmpty() && !in.text(0).isEmpty())) {
            parts.add(text.substring(last[1]));
        }
        return Slice.of(Slice.Kind.STRINGS, parts);
    }
}
