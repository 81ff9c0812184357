package dev.pregen.krm;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Kyverno's wildcards: {@code *} is any run of characters and {@code ?} is one. The whole string must fit. */
public final class Wildcard {
    private Wildcard() {}

    public static boolean isPattern(String text) {
        return text.indexOf('*') >= 0 || text.indexOf('?') >= 0;
    }

    public static boolean matches(String pattern, String text) {
        int p = 0;
        int t = 0;
        int afterStar = -1;
        int retry = 0;
        while (t < text.length()) {
            int wanted = p < pattern.length() ? pattern.charAt(p) : -1;
            if (wanted == '*') {
                afterStar = ++p;
                retry = t;
            } else if (wanted == '?' || wanted == text.charAt(t)) {
                t += wanted == '?' ? Character.charCount(text.codePointAt(t)) : 1;
                p++;
            } else if (afterStar >= 0) {
                retry += Character.charCount(text.codePointAt(retry));
                p = afterStar;
                t = retry;
            } else {
                return false;
            }
        }
        while (p < pattern.length() && pattern.charAt(p) == '*') {
            p++;
        }
        return p == pattern.length();
    }

    /** Whether the names of a path fit those of a pattern, in which {@code **} stands for any number of names. */
    public static boolean matchesPath(List<String> pattern, List<String> path, BiPredicate<String, String> fits) {
        // Whether the parts of the pattern so far fit the first n names, for each n.
        boolean[] reached = new boolean[path.size() + 1];
        reached[0] = true;
        for (String part : pattern) {
            boolean[] next = new boolean[reached.length];
            for (int n = 0; n < next.length; n++) {
                next[n] = part.equals("**")
                        ? reached[n] || (n > 0 && next[n - 1])
                        : n > 0 && reached[n - 1] && fits.test(part, path.get(n - 1));
            }
            reached = next;
        }
        return reached[path.size()];
    }

    /** The names of a path, without the empty ones and {@code .}. */
    public static List<String> names(String path) {
        return Stream.of(path.split("/", -1))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .toList();
    }
}
