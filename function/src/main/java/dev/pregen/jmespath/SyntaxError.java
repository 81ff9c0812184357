package dev.pregen.jmespath;

import dev.pregen.krm.Sensitive;
import dev.pregen.yaml.Node;

/** Words the parser's complaints for the author of a policy. The parser's own name its tokens and quote its input. */
final class SyntaxError {
    private SyntaxError() {}

    static JmesPathException explain(String text, String complaint) {
        int column = column(complaint);
        if (complaint.contains("EOF") || column > text.stripTrailing().length()) {
            return new JmesPathException("syntax error: the expression ends too soon", "");
        } else if (column < 1) {
            return new JmesPathException("syntax error", "");
        }
        char found = text.charAt(column - 1);
        String what = found == '\'' ? "literal" : Sensitive.mark(Node.of(String.valueOf(found)));
        return new JmesPathException(
                "syntax error at column " + column + ": unexpected " + what, hint(text, column - 1));
    }

    private static int column(String complaint) {
        int label = complaint.indexOf("column ");
        int column = 0;
        for (int i = label + "column ".length();
                label >= 0 && i < complaint.length() && Character.isDigit(complaint.charAt(i));
                i++) {
            column = 10 * column + Character.digit(complaint.charAt(i), 10);
        }
        return column;
    }

    private static String hint(String text, int at) {
        char found = text.charAt(at);
        if (found == '-' || found == '/' || (at > 0 && text.charAt(at - 1) == '-')) {
            return "put a key with - or / in double quotes: labels.\"example.com/cost-centre\"";
        }
        return Character.isDigit(found) ? "put a number in backticks: `1`" : "";
    }
}
