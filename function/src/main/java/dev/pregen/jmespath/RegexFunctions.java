package dev.pregen.jmespath;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.formats.GoMatches;
import dev.pregen.formats.GoRegex;

/** The functions that take a regular expression. */
final class RegexFunctions {
    private RegexFunctions() {}

    static boolean find(Arguments in) {
        return run(in, pattern -> pattern.matcher(in.textOrNumber(1)).find());
    }

    static String replaceAll(Arguments in, boolean expand) {
        String text = in.textOrNumber(1);
        String replacement = in.textOrNumber(2);
        return run(in, pattern -> GoMatches.replaceAll(pattern, text, replacement, expand, in.run()::spend));
    }

    private static <T> T run(Arguments in, GoRegex.Use<T, RuntimeException> use) {
        return GoRegex.run(in.text(0), use)
                .orElseThrow(() -> in.refusal(PolicyCode.LIMIT_EXCEEDED, GoRegex.TOO_LARGE, GoRegex.LIMITS_HINT));
    }
}
