package dev.pregen.jmespath;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.GoRegex;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Go's regular expressions, with its rules for empty matches and for {@code $name} in a replacement. */
public final class RegexFunctions {
    static final int LONGEST = 10_000;
    public static final int MAX_REPEATS = 1000;

    private static final int CACHED = 1000;
    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    private RegexFunctions() {}

    static boolean find(Arguments in) {
        try {
            return compile(in).matcher(in.textOrNumber(1)).find();
        } catch (StackOverflowError deep) {
            throw tooLarge(in);
        }
    }

    static String replaceAll(Arguments in, boolean expand) {
        String text = in.textOrNumber(1);
        String replacement = in.textOrNumber(2);
        try {
            Matcher match = compile(in).matcher(text);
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
        } catch (StackOverflowError deep) {
            throw tooLarge(in);
        }
    }

    private static Pattern compile(Arguments in) {
        String regex = in.text(0);
        Pattern pattern = COMPILED.get(regex);
        if (pattern == null) {
            if (regex.length() > LONGEST || !GoRegex.fits(regex)) {
                throw tooLarge(in);
            }
            try {
                pattern = Pattern.compile(regex);
            } catch (PatternSyntaxException malformed) {
                throw in.invalid(
                        Sensitive.mark(in.get(0)) + " is not an RE2 regular expression: " + malformed.getDescription());
            }
            if (COMPILED.size() < CACHED) {
                COMPILED.put(regex, pattern);
            }
        }
        return pattern;
    }

    /** re2j recurses over a pattern, both to compile it and to run it. */
    private static JmesPathException tooLarge(Arguments in) {
        return in.refusal(
                "the regular expression is too large",
                "keep it within " + LONGEST + " characters, and nested counts within " + MAX_REPEATS + " repeats");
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
