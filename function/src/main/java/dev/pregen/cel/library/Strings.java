package dev.pregen.cel.library;

import dev.cel.extensions.CelStringCompilerLibrary;
import dev.cel.extensions.CelStringRuntimeLibrary;
import dev.pregen.cel.engine.Budget;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import java.util.List;
import java.util.StringJoiner;

/** CEL's string extension, with limits on the functions that multiply their input. */
final class Strings {
    private Strings() {}

    static void addTo(Functions functions) {
        functions.include(
                CelStringCompilerLibrary.strings(),
                CelStringRuntimeLibrary.strings().newFunctionBindings());
        functions.wrap("format", (arguments, stock) -> Printf.format((String) arguments[0], (List<?>) arguments[1]));
        for (String search : List.of("indexOf", "lastIndexOf")) {
            functions.wrap(
                    search,
                    (arguments, stock) -> startsPastTheEnd(arguments) ? Long.valueOf(-1) : stock.apply(arguments));
        }
        functions.wrap("replace", (arguments, stock) -> {
            String text = (String) arguments[0];
            String old = (String) arguments[1];
            long count = old.isEmpty()
                    ? text.length() + 1
                    : (text.length() - text.replace(old, "").length()) / old.length();
            count = arguments.length > 3 && (Long) arguments[3] >= 0 ? Math.min(count, (Long) arguments[3]) : count;
            Budget.checkLength(text.length() + count * (((String) arguments[2]).length() - old.length()));
            return stock.apply(arguments);
        });
        functions.wrap(
                "join",
                (arguments, stock) -> join((List<?>) arguments[0], arguments.length > 1 ? (String) arguments[1] : ""));
    }

    /** Go finds nothing there, where the stock code fails. */
    private static boolean startsPastTheEnd(Object[] arguments) {
        return arguments.length > 2
                && !arguments[1].equals("")
                && (Long) arguments[2] >= ((String) arguments[0]).codePoints().count();
    }

    private static String join(List<?> items, String separator) {
        StringJoiner joined = new StringJoiner(separator);
        for (Object item : items) {
            if (!(item instanceof String text)) {
                throw new Fault(
                        "join takes strings, but an item is " + CelValues.typeName(item),
                        "use map(x, string(x)) first");
            }
            Budget.checkLength(joined.add(text).length());
        }
        return joined.toString();
    }
}
