package dev.pregen.formats;

import dev.pregen.jmespath.RegexFunctions;
import java.util.ArrayDeque;
import java.util.Deque;

/** Go refuses nested counts that multiply to over 1000. re2j would write them all out, and run out of memory. */
public final class GoRegex {
    private GoRegex() {}

    public static boolean fits(String regex) {
        Deque<Integer> outer = new ArrayDeque<>();
        int largest = 1;
        int last = 1;
        int i = 0;
        while (i < regex.length() && largest <= RegexFunctions.MAX_REPEATS) {
            char c = regex.charAt(i);
            if (c == '(') {
                outer.push(largest);
                largest = 1;
                last = 1;
            } else if (c == ')' && !outer.isEmpty()) {
                last = largest;
                largest = Math.max(largest, outer.pop());
            } else if (c == '{') {
                last *= count(regex, i + 1);
                largest = Math.max(largest, last);
            } else {
                last = 1;
            }
            i = c == '[' ? afterClass(regex, i) : c == '\\' ? afterEscape(regex, i) : i + 1;
        }
        return largest <= RegexFunctions.MAX_REPEATS;
    }

    /** The larger number of {n} or {n,m}, and 1 for a brace that starts no count. */
    private static int count(String regex, int from) {
        int larger = 1;
        int number = 0;
        for (int i = from; i < regex.length() && "0123456789,}".indexOf(regex.charAt(i)) >= 0; i++) {
            char c = regex.charAt(i);
            if (c == '}') {
                return larger;
            }
            number = c == ',' ? 0 : Math.min(10 * number + c - '0', RegexFunctions.MAX_REPEATS + 1);
            larger = Math.max(larger, number);
        }
        return 1;
    }

    private static int afterEscape(String regex, int at) {
        String close = regex.startsWith("\\Q", at) ? "\\E" : regex.startsWith("\\x{", at) ? "}" : "";
        int end = regex.indexOf(close, at + 2);
        return end < 0 ? regex.length() : end + close.length();
    }

    private static int afterClass(String regex, int open) {
        int first = regex.startsWith("^", open + 1) ? open + 2 : open + 1;
        int i = first;
        while (i < regex.length() && (i == first || regex.charAt(i) != ']')) {
            int named = regex.startsWith("[:", i) ? regex.indexOf(":]", i + 2) : -1;
            i = named >= 0 ? named + 2 : regex.charAt(i) == '\\' ? i + 2 : i + 1;
        }
        return i + 1;
    }
}
