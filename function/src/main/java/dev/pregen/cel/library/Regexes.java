package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.STRING;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.cel.extensions.CelRegexCompilerLibrary;
import dev.cel.extensions.CelRegexRuntimeLibrary;
import dev.pregen.cel.engine.Budget;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import java.util.ArrayList;
import java.util.List;

/** CEL's regex extension, and Kubernetes' find and findAll. */
final class Regexes {
    private Regexes() {}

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
        functions.method("find", STRING).of(STRING, STRING, (text, regex) -> String.join("", findAll(text, regex, 1)));
        functions.method("findAll", Type.listOf(STRING)).of(STRING, STRING, (text, regex) -> findAll(text, regex, -1));
        functions.method("findAll", Type.listOf(STRING)).of(STRING, STRING, Type.INT, Regexes::findAll);
    }

    private static List<String> findAll(String text, String regex, long limit) {
        Matcher matcher;
        try {
            matcher = Pattern.compile(regex).matcher(text);
        } catch (PatternSyntaxException malformed) {
            throw Fault.invalid("a regular expression", regex);
        }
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
