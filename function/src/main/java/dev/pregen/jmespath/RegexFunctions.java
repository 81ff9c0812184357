package dev.pregen.jmespath;

import com.google.re2j.Matcher;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.formats.GoRegex;
import java.util.Objects;

/** Go's regular expressions, with its rules for empty matches and for {@code $name} in a replacement. */
final class RegexFunctions {
    private RegexFunctions() {}

    static boolean find(Arguments in) {
        return run(in, pattern -> pattern.matcher(in.textOrNumber(1)).find());
    }

    static String replaceAll(Arguments in, boolean expand) {
        String text = in.textOrNumber(1);
        String replacement = in.textOrNumber(2);
        return run(in, pattern -> {
            Matcher match = pattern.matcher(text);
            StringBuilder out = new StringBuilder();
            int copied = 0;
            int from = 0;
            while (from <= text.length() && match.find(from)) {
                out.append(text, copied, match.start());
                // An empty match right after another match does not count.
                if (match.end() > copied || match.start() == 0) {
                    in.run().spend(replacement.length());
                    out.append(expand ? expand(replacement, match, in.run()) : replacement);
                }
                copied = match.end();
                from = Math.max(copied, from < text.length() ? text.offsetByCodePoints(from, 1) : from + 1);
            }
            return out.append(text, copied, text.length()).toString();
        });
    }

    private static <T> T run(Arguments in, GoRegex.Use<T, RuntimeException> use) {
        return GoRegex.run(in.text(0), use)
                .orElseThrow(() -> in.refusal(PolicyCode.LIMIT_EXCEEDED, GoRegex.TOO_LARGE, GoRegex.LIMITS_HINT));
    }

    /** A name is the longest run of word characters, so $1x is not ${1}x. An unknown one stands for nothing. */
    private static String expand(String template, Matcher match, Evaluation run) {
        StringBuilder out = new StringBuilder();
        int from = 0;
        for (int dollar = template.indexOf('$'); dollar >= 0; dollar = template.indexOf('$', from)) {
            out.append(template, from, dollar);
            boolean braced = template.startsWith("{", dollar + 1);
            int start = dollar + (braced ? 2 : 1);
            int end = start;
            while (end < template.length()
                    && (template.charAt(end) == '_' || Character.isLetterOrDigit(template.charAt(end)))) {
                end++;
            }
            if (end == start || (braced && !template.startsWith("}", end))) {
                out.append('$');
                from = dollar + (template.startsWith("$$", dollar) ? 2 : 1);
            } else {
                String group = group(match, template.substring(start, end));
                run.spend(group.length());
                out.append(group);
                from = braced ? end + 1 : end;
            }
        }
        return out.append(template, from, template.length()).toString();
    }

    private static String group(Matcher match, String name) {
        for (int i = 0; i <= match.groupCount(); i++) {
            if (name.equals(Integer.toString(i))) {
                return Objects.toString(match.group(i), "");
            }
        }
        return match.pattern().namedGroups().containsKey(name) ? Objects.toString(match.group(name), "") : "";
    }
}
