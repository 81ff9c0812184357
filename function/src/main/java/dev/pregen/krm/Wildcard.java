package dev.pregen.krm;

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
}
