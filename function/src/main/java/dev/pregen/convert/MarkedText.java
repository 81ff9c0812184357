package dev.pregen.convert;

import dev.pregen.convert.CelType.Kind;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * An expression or a URL with variables in it. Each variable is replaced by a mark, so that the text can be parsed
 * before there is a trigger. That is exact only for values that cannot change how the text parses.
 */
final class MarkedText {
    /** Around a variable's number in JMESPath, whose lexer takes this character only inside quotes. */
    static final String IN_QUOTES = "\uE000";

    /** The same in a URL, where it must pass for a name. */
    static final String IN_URL = "0pregen0";

    private final String mark;
    private final List<Cel> values = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    /** @param parts plain texts and the values of variables, each as a string */
    MarkedText(List<Cel> parts, String mark) {
        this.mark = mark;
        for (Cel part : parts) {
            if (part.constant().isPresent()) {
                String plain = part.constant().get().text();
                if (plain.contains(mark)) {
                    throw new Inexpressible("the text " + Node.of(mark));
                }
                text.append(plain);
            } else if (!part.type().isToken() && !part.type().is(Kind.TIME)) {
                throw new Inexpressible("a variable inside an expression or a URL that is not a name, a label's value or an integer");
            } else if (text.chars().filter(c -> c == '`').count() % 2 == 1) {
                throw new Inexpressible("a variable inside a JSON literal");
            } else {
                text.append(mark).append(values.size()).append(mark);
                values.add(part.unforgiven());
            }
        }
    }

    String text() {
        return text.toString();
    }

    boolean isIn(String piece) {
        return piece.contains(mark);
    }

    /** A piece of the text, with its variables back in. */
    Cel restore(String piece) {
        String[] parts = piece.split(mark, -1);
        List<Cel> strings = new ArrayList<>();
        for (int i = 0; i < parts.length; i++) {
            strings.add(i % 2 == 0 ? Cel.string(parts[i]) : values.get(Integer.parseInt(parts[i])));
        }
        return CelLiterals.concat(strings);
    }

    /** A result that fails if one of the variables does, even where it does not come to read that one. */
    Cel after(Cel result) {
        Cel forced = result;
        for (Cel value : values) {
            forced = forced.after(value);
        }
        return forced;
    }
}
