package dev.pregen.formats;

import dev.pregen.krm.Wildcard;

/** The patterns of Go's {@code path.Match}, for one name: a {@link Wildcard} with {@code [a-z]}, {@code [^a]} and escapes. */
public final class GoGlob {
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
