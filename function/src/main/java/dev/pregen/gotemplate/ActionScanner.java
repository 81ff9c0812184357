package dev.pregen.gotemplate;

import dev.pregen.yaml.Node;
import java.util.regex.Pattern;

/** Cuts a template into text, and the words of its actions. */
final class ActionScanner {
    private static final Pattern INTEGER = Pattern.compile("[-+]?(?:0|[1-9][0-9]{0,17})");
    private static final Pattern FLOAT =
            Pattern.compile("[-+]?(?:[0-9]+\\.[0-9]*|\\.[0-9]+|[0-9]+(?=[eE]))(?:[eE][-+]?[0-9]{1,2})?");

    private final String text;
    private final String open;
    private final String close;
    private int at;

    ActionScanner(String text, String open, String close) {
        this.text = text;
        this.open = open;
        this.close = close;
    }

    int offset() {
        return at;
    }

    void rewind(int offset) {
        at = offset;
    }

    /** The text up to the next action, or the end. */
    String verbatim() {
        int start = at;
        int next = text.indexOf(open, at);
        at = next < 0 ? text.length() : next;
        int end = at;
        while (next >= 0 && end > start && trimsBefore() && isSpace(end - 1)) {
            end--;
        }
        return text.substring(start, end);
    }

    private boolean trimsBefore() {
        return text.startsWith("-", at + open.length()) && isSpace(at + open.length() + 1);
    }

    /** Steps into the next action. False at the end of the template. */
    boolean enter() {
        if (at == text.length()) {
            return false;
        }
        at += open.length() + (trimsBefore() ? 2 : 0);
        return true;
    }

    /** Steps over the action if it is a comment. */
    boolean comment() {
        if (!take("/*")) {
            return false;
        }
        int end = text.indexOf("*/", at);
        at = end + 2;
        if (end < 0 || !closes()) {
            throw TemplateFault.fails("a comment must end in */" + close);
        }
        leave();
        return true;
    }

    boolean closes() {
        return text.startsWith(close, at) || (isSpace(at) && text.startsWith("-" + close, at + 1));
    }

    void leave() {
        skipSpace();
        if (!closes()) {
            throw unexpected();
        }
        boolean trims = isSpace(at);
        at += close.length() + (trims ? 2 : 0);
        while (trims && isSpace(at)) {
            at++;
        }
    }

    /** Whether there was any. The space of a trim marker stays. */
    boolean skipSpace() {
        int start = at;
        while (isSpace(at) && !closes()) {
            at++;
        }
        return at > start;
    }

    private boolean isSpace(int i) {
        return i < text.length() && " \t\r\n".indexOf(text.charAt(i)) >= 0;
    }

    boolean sees(String symbol) {
        return text.startsWith(symbol, at);
    }

    boolean take(String symbol) {
        boolean found = sees(symbol);
        at += found ? symbol.length() : 0;
        return found;
    }

    /** Steps over a keyword if it comes next. */
    boolean keyword(String word) {
        skipSpace();
        return !isNamePart(at + word.length()) && take(word);
    }

    boolean seesField() {
        return sees(".") && isNamePart(at + 1) && !isDigit(at + 1);
    }

    boolean seesNumber() {
        return isDigit(at) || sees("-") || sees("+") || (sees(".") && isDigit(at + 1));
    }

    private boolean isDigit(int i) {
        return i < text.length() && text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }

    private boolean isNamePart(int i) {
        return i < text.length() && (text.charAt(i) == '_' || Character.isLetterOrDigit(text.charAt(i)));
    }

    /** It may be empty. */
    String name() {
        int start = at;
        while (isNamePart(at)) {
            at++;
        }
        if (at < text.length() && !isSpace(at) && !closes() && ".,|:()".indexOf(text.charAt(at)) < 0) {
            throw unexpected();
        }
        return text.substring(start, at);
    }

    Object number() {
        int start = at++;
        while (isNamePart(at) || sees(".") || sees("-") || sees("+")) {
            at++;
        }
        String word = text.substring(start, at);
        if (INTEGER.matcher(word).matches()) {
            return Long.parseLong(word);
        } else if (word.length() < 100 && FLOAT.matcher(word).matches()) {
            return Double.parseDouble(word);
        }
        throw TemplateFault.unsupported("the number " + word, "write it in decimal, without leading zeros");
    }

    String string() {
        skipSpace();
        if (take("`")) {
            int start = at;
            int end = text.indexOf('`', start);
            if (end < 0) {
                throw TemplateFault.fails("a string has no closing `");
            }
            at = end + 1;
            return text.substring(start, end).replace("\r", "");
        } else if (!take("\"")) {
            throw unexpected();
        }
        StringBuilder value = new StringBuilder();
        while (!take("\"")) {
            if (at == text.length() || sees("\n")) {
                throw TemplateFault.fails("a string has no closing quote on its line");
            }
            value.appendCodePoint(take("\\") ? escape() : text.charAt(at++));
        }
        return value.toString();
    }

    private int escape() {
        char letter = at < text.length() ? text.charAt(at++) : ' ';
        int named = GoFormat.ESCAPE_LETTERS.indexOf(letter);
        if (named >= 0) {
            return GoFormat.ESCAPED.charAt(named);
        } else if ("xuU0123".indexOf(letter) < 0) {
            throw TemplateFault.fails(
                    "a string has the unknown escape \\" + letter,
                    "double the backslash, or put the string in `backquotes`");
        }
        String digits = text.substring(at, Math.min(text.length(), at + (letter == 'u' ? 4 : 2)));
        if (!(letter + digits).matches("x[0-7]\\p{XDigit}|u(?![dD][89a-fA-F])\\p{XDigit}{4}")) {
            throw TemplateFault.unsupported("the escape \\" + letter + digits, "write the character itself");
        }
        at += digits.length();
        return Integer.parseInt(digits, 16);
    }

    TemplateFault unexpected() {
        if (at >= text.length()) {
            return TemplateFault.fails("an action has no closing " + close);
        } else if (sees("'")) {
            return TemplateFault.unsupported(
                    "single quotes, which make a number in a Go template", "put a string in double quotes");
        }
        return TemplateFault.fails(
                "unexpected " + Node.of(closes() ? close : Character.toString(text.codePointAt(at))) + " in an action",
                sees("-") || sees("/") || sees("[")
                        ? "read an item, or a key with such a character, with index: index .labels \"a-b\""
                        : "");
    }
}
