package dev.pregen.classic.mutate;

/**
 * A key of a patch or a pattern, less its brackets.
 *
 * @param key the field that it is about
 */
record Anchor(Kind kind, String key) {
    enum Kind {
        PLAIN,
        /** {@code (k)} */
        CONDITION,
        /** {@code <(k)} */
        GLOBAL,
        /** {@code +(k)} */
        ADD,
        /** {@code =(k)} */
        EQUALITY,
        /** {@code X(k)} */
        NEGATION,
        /** {@code ^(k)} */
        EXISTENCE
    }

    static Anchor of(String written) {
        String text = written.strip();
        int open = text.indexOf('(');
        if (open < 0 || open > 1 || text.length() < open + 3 || !text.endsWith(")") || text.contains("\n")) {
            return new Anchor(Kind.PLAIN, written);
        }
        Kind kind = switch (text.charAt(0)) {
            case '(' -> Kind.CONDITION;
            case '<' -> Kind.GLOBAL;
            case '+' -> Kind.ADD;
            case '=' -> Kind.EQUALITY;
            case 'X' -> Kind.NEGATION;
            case '^' -> Kind.EXISTENCE;
            default -> Kind.PLAIN;
        };
        return new Anchor(kind, kind == Kind.PLAIN ? written : text.substring(open + 1, text.length() - 1));
    }

    boolean isCondition() {
        return kind == Kind.CONDITION || kind == Kind.GLOBAL;
    }
}
