package dev.pregen.jmespath;

import dev.pregen.jmespath.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Reads tokens into terms, by operator precedence. The specification leaves open where a projection ends, and parsers
 * differ: to Kyverno, <code>a[].{b: c}[0]</code> is the first of the maps, and {@code a.*.b.c} is {@code (a.*.b).c}.
 *
 * <p>An owner, here, is how messages name the value that a term is applied to.
 */
final class Parser {
    private static final Term CURRENT = new Term.Current();

    private final String text;
    private final List<Token> tokens;
    private int at;

    Parser(String text) {
        this.text = text;
        this.tokens = Lexer.read(text);
    }

    Term parse() {
        return closed(Kind.END, "");
    }

    private Term expression(int power, String owner) {
        Term term = prefix(tokens.get(at++), owner);
        while (peek().power > power) {
            term = infix(term, tokens.get(at++), owner);
        }
        return term;
    }

    private Term closed(Kind closer, String owner) {
        Term term = expression(0, owner);
        expect(closer);
        return term;
    }

    private Term prefix(Token token, String owner) {
        return switch (token.kind()) {
            case NAME ->
                take(Kind.OPEN_PAREN)
                        ? call(token.value().text(), owner)
                        : new Term.Field(token.value().text(), owner);
            case QUOTED_NAME -> new Term.Field(token.value().text(), owner);
            case LITERAL -> new Term.Literal(token.value());
            case CURRENT -> CURRENT;
            case STAR -> project(new Projection.MapValues(CURRENT), Kind.STAR);
            case FILTER, FLATTEN -> infix(CURRENT, token, owner);
            case OPEN_BRACKET -> startsSubscript() ? subscript(CURRENT) : list(owner);
            case OPEN_BRACE -> map(owner);
            case OPEN_PAREN -> closed(Kind.CLOSE_PAREN, owner);
            case NOT -> new Term.Not(expression(Kind.NOT.power, owner));
            case REFERENCE -> new Term.Reference(expression(0, ""));
            default -> throw Lexer.unexpected(text, token.offset());
        };
    }

    private Term infix(Term left, Token token, String owner) {
        int power = token.kind().power;
        return switch (token.kind()) {
            case DOT ->
                take(Kind.STAR)
                        ? project(new Projection.MapValues(left), Kind.DOT)
                        : new Term.Step(left, afterDot(power, describe(left, owner)));
            case PIPE -> new Term.Pipe(left, expression(power, describe(left, owner)));
            case OR -> new Term.Or(left, expression(power, owner));
            case AND -> new Term.And(left, expression(power, owner));
            case EQUAL, UNEQUAL -> new Term.Equality(left, expression(power, owner), token.kind() == Kind.EQUAL);
            case LESS, AT_MOST -> new Term.Ordering(left, expression(power, owner), -1, token.kind() == Kind.AT_MOST);
            case GREATER, AT_LEAST ->
                new Term.Ordering(left, expression(power, owner), 1, token.kind() == Kind.AT_LEAST);
            case FLATTEN -> project(new Projection.Flatten(left), Kind.FLATTEN);
            case FILTER -> project(new Projection.Filter(left, closed(Kind.CLOSE_BRACKET, "")), Kind.FILTER);
            case OPEN_BRACKET -> subscript(left);
            default -> throw Lexer.unexpected(text, token.offset());
        };
    }

    private Term afterDot(int power, String owner) {
        if (peek() == Kind.NAME || peek() == Kind.QUOTED_NAME || peek() == Kind.STAR) {
            return expression(power, owner);
        } else if (take(Kind.OPEN_BRACKET)) {
            return list(owner);
        }
        expect(Kind.OPEN_BRACE);
        return map(owner);
    }

    /** A projection applies to each item all that follows it, up to a sign that binds no more tightly than reach. */
    private Term project(Term source, Kind reach) {
        if (peek() == Kind.OPEN_BRACKET || peek() == Kind.FILTER) {
            return new Projection(source, expression(reach.power, ""));
        }
        return new Projection(source, take(Kind.DOT) ? afterDot(reach.power, "") : CURRENT);
    }

    private boolean startsSubscript() {
        return peek() == Kind.NUMBER
                || peek() == Kind.COLON
                || (peek() == Kind.STAR && tokens.get(at + 1).kind() == Kind.CLOSE_BRACKET);
    }

    /** {@code [*]}, an index or a slice. Kyverno lets a slice end in a third colon. */
    private Term subscript(Term left) {
        if (take(Kind.STAR)) {
            expect(Kind.CLOSE_BRACKET);
            return project(left, Kind.STAR);
        }
        OptionalInt start = number();
        if (start.isPresent() && take(Kind.CLOSE_BRACKET)) {
            return new Term.Step(left, new Term.Index(start.getAsInt()));
        }
        expect(Kind.COLON);
        OptionalInt stop = number();
        int step = take(Kind.COLON) ? number().orElse(1) : 1;
        take(Kind.COLON);
        expect(Kind.CLOSE_BRACKET);
        return project(new Term.Step(left, new Term.Slice(start, stop, step)), Kind.STAR);
    }

    private OptionalInt number() {
        return peek() == Kind.NUMBER
                ? OptionalInt.of((int) JmesValues.number(tokens.get(at++).value()))
                : OptionalInt.empty();
    }

    private Term list(String owner) {
        List<Term> terms = new ArrayList<>();
        do {
            terms.add(expression(0, owner));
        } while (take(Kind.COMMA));
        expect(Kind.CLOSE_BRACKET);
        return new Term.ListOf(terms);
    }

    private Term map(String owner) {
        List<String> keys = new ArrayList<>();
        List<Term> terms = new ArrayList<>();
        do {
            keys.add(tokens.get(at).value().text());
            expect(peek() == Kind.QUOTED_NAME ? Kind.QUOTED_NAME : Kind.NAME);
            expect(Kind.COLON);
            terms.add(expression(0, owner));
        } while (take(Kind.COMMA) || peek() == Kind.NAME || peek() == Kind.QUOTED_NAME);
        expect(Kind.CLOSE_BRACE);
        return new Term.MapOf(keys, terms);
    }

    /** Kyverno does not insist on commas, here or in a map. */
    private Term call(String name, String owner) {
        List<Term> arguments = new ArrayList<>();
        while (!take(Kind.CLOSE_PAREN)) {
            arguments.add(expression(0, owner));
            take(Kind.COMMA);
        }
        return Call.of(name, arguments);
    }

    /** How messages name the value of a term. */
    private static String describe(Term term, String owner) {
        if (term instanceof Term.Field field) {
            return field.path();
        } else if (term instanceof Term.Step step) {
            return step.right() instanceof Term.Index index
                    ? describe(step.left(), owner) + "[" + index.index() + "]"
                    : describe(step.right(), owner);
        } else if (term instanceof Term.Current) {
            return owner;
        }
        return (term instanceof Call call ? call.function().title() : "") + "(...)";
    }

    private Kind peek() {
        return tokens.get(at).kind();
    }

    private boolean take(Kind kind) {
        boolean found = peek() == kind;
        at += found ? 1 : 0;
        return found;
    }

    private void expect(Kind kind) {
        if (!take(kind)) {
            throw Lexer.unexpected(text, tokens.get(at).offset());
        }
    }
}
