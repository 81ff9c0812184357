package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import java.math.BigInteger;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The very text that sigs.k8s.io/yaml writes: its order of keys, its quotes, and its folding after column 80. A template
 * may hash that text, or be that text.
 */
public final class GoYaml {
    private static final int WIDTH = 80;
    private static final int LONGEST_KEY = 128;
    private static final Pattern BASE_60 = Pattern.compile("[-+]?[0-9][0-9_]*+(?::[0-5]?[0-9])++(?:\\.[0-9_]*)?");
    private static final Pattern TIMESTAMP = Pattern.compile(
            "(\\d{4})-(0?[1-9]|1[0-2])-(\\d\\d?)(?:([Tt]| +)(?:[01]?\\d|2[0-3])(?::[0-5]?\\d){2}(?:[.,]\\d+)?(Z|[-+]\\d\\d:\\d\\d)?)?");
    private static final Pattern INDICATOR =
            Pattern.compile("^(?:---|\\.\\.\\.|[#,\\[\\]{}&*!|>'\"%@` ]|[-?](?: |$))|: | #|[: ]$");

    private final StringBuilder out = new StringBuilder();
    private final DoubleFunction<String> floats;
    private int column;

    private GoYaml(DoubleFunction<String> floats) {
        this.floats = floats;
    }

    /** Nothing if a key is long or has several lines, or a string has a character that YAML and JSON read differently. */
    public static Optional<String> write(Node node, DoubleFunction<String> floats) {
        if (!isWritable(node)) {
            return Optional.empty();
        }
        GoYaml writer = new GoYaml(floats);
        writer.value(node, isBlock(node) ? 0 : 2);
        writer.startLine(0);
        return Optional.of(writer.out.toString());
    }

    private static boolean isWritable(Node node) {
        for (String key : node.mapping().keys()) {
            if (key.getBytes(UTF_8).length > LONGEST_KEY
                    || key.contains("\n")
                    || key.contains("\r")
                    || !isWritable(Node.of(key))) {
                return false;
            }
        }
        return !(node instanceof Real real && Math.abs(real.value()) >= 0x1p53 && Math.abs(real.value()) < 1e21)
                && node.text()
                        .chars()
                        .noneMatch(c ->
                                (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029 || c == 0xFEFF || c >= 0xFFFE)
                && node.children().stream().allMatch(GoYaml::isWritable);
    }

    private static boolean isBlock(Node node) {
        return !node.children().isEmpty();
    }

    /** Writes from where the line has got to. Further lines start at the indent. */
    private void value(Node node, int indent) {
        if (node instanceof Text text) {
            string(text.value(), indent, true);
        } else if (!isBlock(node)) {
            put(node instanceof Real real ? floats.apply(real.value()) : node.toString());
        } else if (node instanceof Mapping map) {
            List<String> keys = map.keys().stream().sorted(GoYaml::compareKeys).toList();
            for (int i = 0; i < keys.size(); i++) {
                if (i > 0) {
                    startLine(indent);
                }
                entry(keys.get(i), map.find(keys.get(i)), indent);
            }
        } else {
            for (int i = 0; i < node.list().size(); i++) {
                if (i > 0) {
                    startLine(indent);
                }
                put("- ");
                value(node.list().get(i), indent + 2);
            }
        }
    }

    private void entry(String key, Node value, int indent) {
        string(key, indent, false);
        put(isBlock(value) ? ":" : ": ");
        int inner = isBlock(value) && value instanceof Sequence ? indent : indent + 2;
        if (isBlock(value)) {
            startLine(inner);
        }
        value(value, inner);
    }

    private void string(String text, int indent, boolean folds) {
        boolean printable = text.chars().allMatch(c -> c == '\n' || (c >= ' ' && !Character.isSurrogate((char) c)));
        boolean lines = text.contains("\n");
        if (!printable || (lines ? text.endsWith(" ") || text.contains(" \n") : readsAsOtherType(text))) {
            doubleQuoted(text, indent, folds);
        } else if (lines) {
            literal(text, indent);
        } else if (INDICATOR.matcher(text).find()) {
            put("'");
            folded(text.replace("'", "''"), indent, folds);
            put("'");
        } else {
            folded(text, indent, folds);
        }
    }

    private static boolean readsAsOtherType(String text) {
        Matcher time = TIMESTAMP.matcher(text);
        if (time.matches()) {
            return YearMonth.of(Integer.parseInt(time.group(1)), Integer.parseInt(time.group(2)))
                            .isValidDay(Integer.parseInt(time.group(3)))
                    && (time.group(4) == null || time.group(4).isBlank() == (time.group(5) == null));
        }
        try {
            return !(Scalars.resolve(text, Position.NONE) instanceof Text)
                    || BASE_60.matcher(text).matches();
        } catch (YamlException infinite) {
            return true;
        }
    }

    private void folded(String text, int indent, boolean folds) {
        for (int i = 0; i < text.length(); i++) {
            if (folds && breaksAt(text, i) && text.charAt(i + 1) != ' ') {
                startLine(indent);
            } else {
                put(text.substring(i, i + 1));
            }
        }
    }

    private boolean breaksAt(String text, int i) {
        return column > WIDTH && text.charAt(i) == ' ' && i > 0 && i < text.length() - 1 && text.charAt(i - 1) != ' ';
    }

    private void doubleQuoted(String text, int indent, boolean folds) {
        put("\"");
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            int named = "\0\007\b\t\n\013\f\r\033\"\\".indexOf(c);
            if (named >= 0) {
                put("\\" + "0abtnvfre\"\\".charAt(named));
            } else if (c < ' ' || c > 0xFFFF) {
                put(c < ' ' ? "\\x%02X".formatted(c) : "\\U%08X".formatted(c));
            } else if (folds && breaksAt(text, i)) {
                startLine(indent);
                put(text.charAt(i + 1) == ' ' ? "\\" : "");
            } else {
                put(Character.toString(c));
            }
        }
        put("\"");
    }

    private void literal(String text, int indent) {
        put(text.startsWith(" ") || text.startsWith("\n") ? "|2" : "|");
        put(!text.endsWith("\n") ? "-" : text.length() == 1 || text.endsWith("\n\n") ? "+" : "");
        for (String line : text.split("\n", -1)) {
            out.append('\n');
            column = 0;
            put(line.isEmpty() ? "" : " ".repeat(indent) + line);
        }
    }

    private void startLine(int indent) {
        out.append(column > 0 ? "\n" : "").append(" ".repeat(indent));
        column = indent;
    }

    private void put(String text) {
        out.append(text);
        column += text.length();
    }

    /** Letters come after all else, and runs of digits count as numbers. */
    private static int compareKeys(String a, String b) {
        int i = Arrays.mismatch(a.toCharArray(), b.toCharArray());
        if (i < 0 || i == a.length() || i == b.length()) {
            return a.length() - b.length();
        }
        char x = a.charAt(i);
        char y = b.charAt(i);
        if (Character.isLetter(x) || Character.isLetter(y)) {
            return Character.isLetter(x) == Character.isLetter(y) ? x - y : Character.isLetter(x) ? 1 : -1;
        }
        String lead = "0";
        for (int j = i - 1; (x == '0' || y == '0') && j >= 0 && Character.isDigit(a.charAt(j)); j--) {
            lead = a.charAt(j) == '0' ? lead : "1";
        }
        String first = lead + digitsAt(a, i);
        String second = lead + digitsAt(b, i);
        int order = new BigInteger(first).compareTo(new BigInteger(second));
        return order != 0 ? order : first.length() != second.length() ? first.length() - second.length() : x - y;
    }

    private static String digitsAt(String text, int from) {
        int end = from;
        while (end < text.length() && Character.isDigit(text.charAt(end))) {
            end++;
        }
        return text.substring(from, end);
    }
}
