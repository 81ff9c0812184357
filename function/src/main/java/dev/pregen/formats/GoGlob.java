package dev.pregen.formats;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The patterns of Go's {@code path.Match}, for one name: a {@link Wildcard} with {@code [a-z]}, {@code [^a]} and escapes. */
public final class GoGlob {
    private static final Pattern CHOICE = Pattern.compile("\\{([^{}]*)}");
    private static final int MOST_CHOICES = 1_000;

    private GoGlob() {}

    /** A malformed pattern fits nothing. */
    public static boolean matches(String pattern, String name) {
        if (!pattern.contains("[") && !pattern.contains("\\")) {
            return Wildcard.matches(pattern, name);
        }
        try {
            return GoRegex.run(
                            regex(pattern), compiled -> compiled.matcher(name).matches())
                    .orElse(false);
        } catch (FormatException malformed) {
            return false;
        }
    }

    /** The patterns that braces such as {@code {a,b}} stand for. Throws a {@link Problem} if they are too many. */
    public static List<String> choices(String pattern) {
        Matcher choice = CHOICE.matcher(pattern);
        List<String> all = new ArrayList<>();
        if (!choice.find()) {
            return List.of(pattern);
        }
        for (String one : choice.group(1).split(",", -1)) {
            List<String> rest = choices(pattern.substring(0, choice.start()) + one + pattern.substring(choice.end()));
            all.addAll(rest);
            if (all.size() > MOST_CHOICES) {
                throw new Problem(
                        InputCode.INPUT_TOO_LARGE,
                        Position.NONE,
                        "the braces of a pattern give more than " + MOST_CHOICES + " choices, which is pregen's limit",
                        "use * in place of some");
            }
        }
        return all;
    }

    private static String regex(String pattern) {
        StringBuilder regex = new StringBuilder("(?s)");
        boolean inClass = false;
        boolean escaped = false;
        int before = 0;
        for (int next : pattern.codePoints().toArray()) {
            boolean syntax = !escaped
                    && (inClass
                            ? "]-\\".indexOf(next) >= 0 || (next == '^' && before == '[')
                            : "[*?\\".indexOf(next) >= 0);
            if (!syntax) {
                regex.append("\\x{").append(Integer.toHexString(next)).append('}');
            } else if (next != '\\') {
                regex.append(next == '*' ? ".*" : next == '?' ? "." : Character.toString(next));
                inClass = next == '[' || (inClass && next != ']');
            }
            escaped = syntax && next == '\\';
            before = syntax ? next : 0;
        }
        return regex.append(escaped ? "\\" : "").toString();
    }
}
