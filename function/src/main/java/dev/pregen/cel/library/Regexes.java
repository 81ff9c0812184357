package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.STRING;

import com.google.re2j.Matcher;
import dev.cel.extensions.CelRegexCompilerLibrary;
import dev.cel.extensions.CelRegexRuntimeLibrary;
import dev.pregen.cel.engine.Budget;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.Type;
import dev.pregen.formats.GoRegex;
import java.util.ArrayList;
import java.util.List;

/** CEL's matches and its regex extension, and Kubernetes' find and findAll. */
final class Regexes {
    private Regexes() {}

    /** The stock function has no limits. Its one overload serves both a.matches(b) and matches(a, b). */
    static void addMatches(Functions functions) {
        functions.redefine(
                "matches",
                "matches_string",
                List.of(String.class, String.class),
                arguments -> run(
                        (String) arguments[1],
                        pattern -> pattern.matcher((String) arguments[0]).find()));
    }

    static void addTo(Functions functions) {
        functions.include(
                CelRegexCompilerLibrary.regex(), CelRegexRuntimeLibrary.regex().newFunctionBindings());
        functions.wrap("regex.replace", (arguments, stock) -> {
            long limit = arguments.length > 3 ? (Long) arguments[3] : -1;
            long matches =
                    findAll((String) arguments[0], (String) arguments[1], limit).size();
            Budget.checkLength(matches * ((String) arguments[2]).length());
            return stock.apply(arguments);
        });
        for (String name : List.of("regex.replace", "regex.extract", "regex.extractAll")) {
            functions.wrap(name, (arguments, stock) -> run((String) arguments[1], pattern -> stock.apply(arguments)));
        }
        functions.method("find", STRING).of(STRING, STRING, (text, regex) -> String.join("", findAll(text, regex, 1)));
        functions.method("findAll", Type.listOf(STRING)).of(STRING, STRING, (text, regex) -> findAll(text, regex, -1));
        functions.method("findAll", Type.listOf(STRING)).of(STRING, STRING, Type.INT, Regexes::findAll);
    }

    private static <T, E extends Exception> T run(String regex, GoRegex.Use<T, E> use) throws E {
        return GoRegex.run(regex, use).orElseThrow(() -> Halt.limit(GoRegex.TOO_LARGE, GoRegex.LIMITS_HINT));
    }

    private static List<String> findAll(String text, String regex, long limit) {
        return run(regex, pattern -> matches(pattern.matcher(text), limit));
    }

    private static List<String> matches(Matcher matcher, long limit) {
        List<String> found = new ArrayList<>();
        int lastEnd = -1;
        while (found.size() != limit && matcher.find()) {
            // Go passes over an empty match that touches the one before it.
            if (matcher.end() != lastEnd) {
                found.add(matcher.group());
            }
            lastEnd = matcher.end();
        }
        return found;
    }
}
