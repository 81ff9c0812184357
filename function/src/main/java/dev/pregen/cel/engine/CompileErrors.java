package dev.pregen.cel.engine;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Spelling;
import java.util.Map;
import java.util.Set;

/** Turns the messages of CEL's parser and checker into diagnostics. */
final class CompileErrors {
    private static final String UNDEFINED_FIELD = "undefined field '";
    private static final String UNDECLARED = "undeclared reference to '";

    private CompileErrors() {}

    static Diagnostic describe(
            String message, ExpressionText written, int offset, Map<String, Map<String, Type<?>>> records) {
        String plain = message.replace(" (in container '')", "")
                .replaceAll("%(elem|key|value)[0-9]+", "dyn")
                .lines()
                .findFirst()
                .orElse("");
        int candidates = plain.indexOf(" (candidates: ");
        String hint = "";
        if (candidates > 0) {
            hint = "it takes "
                    + plain.substring(candidates + " (candidates: ".length(), plain.length() - 1)
                            .replaceAll("%([A-Z])[0-9]+", "$1");
            plain = plain.substring(0, candidates);
        } else if (plain.startsWith(UNDEFINED_FIELD)) {
            hint = fieldHint(
                    quoted(plain),
                    written.text().substring(0, written.index(offset)).strip(),
                    records);
        } else if (plain.startsWith(UNDECLARED) && followsDashOrSlash(written, offset)) {
            hint = "write a key with - or / as an index: " + written.escape("labels[\"example.com/cost-centre\"]");
        } else if (plain.startsWith(UNDECLARED)) {
            hint = records.getOrDefault("variables", Map.of()).containsKey(quoted(plain))
                    ? "did you mean variables." + quoted(plain) + "?"
                    : "check the spelling; a string needs quotes of its own inside the expression";
        }
        return Diagnostic.of(PolicyCode.INVALID_EXPRESSION, written.at(offset), "invalid CEL: " + plain, hint)
                .withColumn();
    }

    /** CEL reads labels.cost-centre as a subtraction, and then does not know the name centre. */
    private static boolean followsDashOrSlash(ExpressionText written, int offset) {
        return written.text().substring(0, written.index(offset)).matches("(?s).*\\.\\w+[-/]");
    }

    private static String quoted(String message) {
        return message.substring(message.indexOf('\'') + 1, message.lastIndexOf('\''));
    }

    private static String fieldHint(String field, String before, Map<String, Map<String, Type<?>>> records) {
        for (Map.Entry<String, Map<String, Type<?>>> record : records.entrySet()) {
            Set<String> fields = record.getValue().keySet();
            if (before.endsWith(record.getKey())) {
                return record.getKey().equals("variables")
                                && Spelling.nearest(field, fields).isEmpty()
                        ? "a variable must be defined above its use, and matchConditions cannot use any"
                        : Spelling.hint(field, fields);
            }
        }
        return "";
    }
}
