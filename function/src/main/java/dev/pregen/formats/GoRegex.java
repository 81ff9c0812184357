package dev.pregen.formats;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The one way to run a user's regular expression: in RE2's syntax, as Go has it, and within limits. */
public final class GoRegex {
    public static final String TOO_LARGE = "the regular expression is too large";

    private static final int LONGEST = 10_000;
    private static final int MAX_REPEATS = 1000;
    private static final int CACHED = 1000;
    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    public static final String LIMITS_HINT =
            "keep it within " + LONGEST + " characters, and nested counts within " + MAX_REPEATS + " repeats";

    /** Work with a compiled expression. */
    public interface Use<T, E extends Exception> {
        T apply(Pattern pattern) throws E;
    }

    private GoRegex() {}

    /**
     * Compiles an expression and uses it. Both steps are here, because re2j can overflow the stack in either.
     *
     * @return nothing if the expression is too large
     * @throws FormatException if it is malformed
     */
    public static <T, E extends Exception> Optional<T> run(String regex, Use<T, E> use) throws E {
        try {
            Pattern pattern = COMPILED.get(regex);
            if (pattern == null && (regex.length() > LONGEST || !repeatsFit(regex))) {
                return Optional.empty();
            }
            return Optional.of(use.apply(pattern == null ? compile(regex) : pattern));
        } catch (StackOverflowError deep) {
            return Optional.empty();
        }
    }

    private static Pattern compile(String regex) {
        try {
            Pattern pattern = Pattern.compile(regex);
            if (COMPILED.size() < CACHED) {
                COMPILED.put(regex, pattern);
            }
            return pattern;
        } catch (PatternSyntaxException malformed) {
            throw FormatException.notA("an RE2 regular expression: " + malformed.getDescription(), regex);
        }
    }

    /** Go refuses nested counts that multiply to over 1000. re2j would write them all out, and run out of memory. */
    private static boolean repeatsFit(String regex) {
        Deque<Integer> outer = new ArrayDeque<>();
        int largest = 1;
        int last = 1;
        int i = 0;
        while (i < regex.length() && largest <= MAX_REPEATS) {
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
        return largest <= MAX_REPEATS;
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
            number = c == ',' ? 0 : Math.min(10 * number + c - '0', MAX_REPEATS + 1);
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
