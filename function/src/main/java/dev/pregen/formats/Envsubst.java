package dev.pregen.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code ${NAME}} placeholders of Flux's postBuild, with the operators that it takes from the shell. */
public final class Envsubst {
    public static final String NAME = "[A-Za-z_][A-Za-z0-9_]*";

    /** What stands between the braces: a length sign, the name, an operator and its operand. */
    private static final Pattern BODY =
            Pattern.compile("(?s)(#?)(" + NAME + ")(:[-=+?]|=|:|\\^\\^?|,,?|##?|%%?|/[/#%]?|$)(.*)");

    private static final Pattern RANGE = Pattern.compile("(-?\\d{1,9})(?::(-?\\d{1,9}))?");

    private Envsubst() {}

    /** Gives a variable's value, or nothing if its placeholder is to stay as it is written. */
    public interface Values {
        Optional<String> get(String name, Use use);
    }

    /** What a placeholder does with the value. */
    public enum Use {
        AS_IT_IS,
        OR_DEFAULT,
        CHANGED
    }

    /** Fills in the placeholders that get a value. Each {@code $$} stays, for Flux. */
    public static String expand(String text, Values values) {
        return expand(text, values, "$$");
    }

    /** The same as Flux does it, which also makes {@code $} of each {@code $$}. */
    public static String expandAndUnescape(String text, Values values) {
        return expand(text, values, "$");
    }

    private static String expand(String text, Values values, String escape) {
        StringBuilder out = new StringBuilder();
        int from = 0;
        for (int start = opening(text, 0); start >= 0; start = opening(text, from)) {
            int end = closing(text, start);
            if (end < 0) {
                break;
            }
            out.append(text.substring(from, start).replace("$$", escape))
                    .append(fill(text.substring(start + 2, end), values));
            from = end + 1;
        }
        return out.append(text.substring(from).replace("$$", escape)).toString();
    }

    /** Whether Flux may make anything else of a text. */
    public static boolean mayChange(String text) {
        return text.contains("${") || text.contains("$$");
    }

    /** The names of the placeholders in a text. */
    public static List<String> names(String text) {
        List<String> names = new ArrayList<>();
        expand(text, (name, use) -> {
            names.add(name);
            return Optional.empty();
        });
        return names;
    }

    private static int opening(String text, int from) {
        int dollar = text.indexOf('$', from);
        while (dollar >= 0 && !text.startsWith("${", dollar)) {
            dollar = text.indexOf('$', dollar + (text.startsWith("$$", dollar) ? 2 : 1));
        }
        return dollar;
    }

    private static int closing(String text, int start) {
        int depth = 0;
        for (int i = start; i < text.length(); i++) {
            if (text.startsWith("${", i)) {
                depth++;
            } else if (text.charAt(i) == '}' && --depth == 0) {
                return i;
            }
        }
        return -1;
    }

    private static String fill(String written, Values values) {
        Matcher body = BODY.matcher(written);
        if (!body.matches()) {
            return "${" + written + "}";
        }
        String operand = expand(body.group(4), values);
        Use use = body.group(3).matches(":[-=+?]|=")
                ? Use.OR_DEFAULT
                : written.equals(body.group(2)) ? Use.AS_IT_IS : Use.CHANGED;
        Optional<String> value = values.get(body.group(2), use);
        if (value.isEmpty()) {
            return "${" + written.substring(0, body.start(4)) + operand + "}";
        }
        return body.group(1).isEmpty()
                ? apply(body.group(3), value.get(), operand)
                : String.valueOf(value.get().getBytes(UTF_8).length);
    }

    private static String apply(String operator, String value, String operand) {
        int first = value.isEmpty() ? 0 : Character.charCount(value.codePointAt(0));
        return switch (operator) {
            case "" -> value;
            case "^^" -> value.toUpperCase(Locale.ROOT);
            case ",," -> value.toLowerCase(Locale.ROOT);
            case "^" -> value.substring(0, first).toUpperCase(Locale.ROOT) + value.substring(first);
            case "," -> value.substring(0, first).toLowerCase(Locale.ROOT) + value.substring(first);
            case ":" -> slice(value, operand);
            case "#", "##" -> trim(value, operand, operator.length() == 2);
            // Flux turns the pattern round too, so a class such as [a-z] never fits a suffix.
            case "%", "%%" -> reversed(trim(reversed(value), reversed(operand), operator.length() == 2));
            case "/", "//", "/#", "/%" -> replace(operator, value, operand);
            // Unlike a shell, Flux takes :+ and :? for a default too.
            default -> value.isEmpty() ? operand : value;
        };
    }

    private static String slice(String value, String operand) {
        Matcher range = RANGE.matcher(operand);
        if (!range.matches()) {
            return value;
        }
        int offset = Integer.parseInt(range.group(1));
        int start = offset < 0 ? Math.max(value.length() + offset, 0) : Math.min(offset, value.length());
        int length = range.group(2) == null ? value.length() : Integer.parseInt(range.group(2));
        int end = length < 0 ? value.length() + length : Math.min(start + length, value.length());
        return value.substring(start, Math.max(start, end));
    }

    private static String trim(String value, String pattern, boolean longest) {
        for (int step = 0; step < value.length(); step++) {
            int cut = longest ? value.length() - step : step + 1;
            if (GoGlob.matches(pattern, value.substring(0, cut))) {
                return value.substring(cut);
            }
        }
        return value;
    }

    private static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    private static String replace(String operator, String value, String operand) {
        String[] parts = operand.split("(?<!\\\\)/", 2);
        String old = parts[0].replace("\\/", "/");
        String fresh = parts.length > 1 ? parts[1].replace("\\/", "/") : "";
        int at = switch (operator) {
            case "/#" -> value.startsWith(old) ? 0 : -1;
            case "/%" -> value.endsWith(old) ? value.length() - old.length() : -1;
            default -> value.indexOf(old);
        };
        if (operator.length() == 2 && !operator.equals("//") && fresh.isEmpty()) {
            // Flux needs both arguments here, and takes an empty one for none.
            return value;
        } else if (operator.equals("//")) {
            return value.replace(old, fresh);
        }
        return at < 0 ? value : value.substring(0, at) + fresh + value.substring(at + old.length());
    }
}
