package dev.pregen.formats;

/** Character classes of ASCII alone. Those of {@link Character} take in other scripts. */
final class Ascii {
    private Ascii() {}

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetterOrDigit(int c) {
        return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    /** The end of the run of digits that starts at an index. */
    static int skipDigits(String text, int from) {
        int end = from;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return end;
    }

    static boolean isNumeral(String text) {
        return !text.isEmpty() && skipDigits(text, 0) == text.length();
    }
}
