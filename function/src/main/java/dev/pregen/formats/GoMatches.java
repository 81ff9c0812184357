package dev.pregen.formats;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** All the matches of a regular expression, with Go's rules for empty ones and for {@code $name} in a replacement. */
public final class GoMatches {
    private GoMatches() {}

    public static void forEach(Pattern pattern, String text, Consumer<Matcher> action) {
        Matcher match = pattern.matcher(text);
        int end = 0;
        int from = 0;
        while (from <= text.length() && match.find(from)) {
            // An empty match right after another match does not count.
            if (match.end() > end || match.start() == 0) {
                action.accept(match);
            }
            end = match.end();
            from = Math.max(end, from < text.length() ? text.offsetByCodePoints(from, 1) : from + 1);
        }
    }

    /** Tells {@code spend} the length of each piece that it puts in. */
    public static String replaceAll(
            Pattern pattern, String text, String replacement, boolean expand, IntConsumer spend) {
        StringBuilder out = new StringBuilder();
        int[] copied = {0};
        forEach(pattern, text, match -> {
            spend.accept(replacement.length());
            out.append(text, copied[0], match.start()).append(expand ? expand(replacement, match, spend) : replacement);
            copied[0] = match.end();
        });
        return out.append(text, copied[0], text.length()).toString();
    }

    /** A name is the longest run of word characters, so $1x is not ${1}x. An unknown one stands for nothing. */
    private static String expand(String template, Matcher match, IntConsumer spend) {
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
                spend.accept(group.length());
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
