package dev.pregen.jmespath;

import dev.pregen.yaml.Node;

/** A word or sign of an expression. A name, a number or a literal also has a value. */
record Token(Kind kind, int offset, Node value) {
    /** Longer signs come before their own prefixes. The power says how tightly a sign binds what is on its left. */
    enum Kind {
        OR("||", 2),
        PIPE("|", 1),
        AND("&&", 3),
        REFERENCE("&", 0),
        EQUAL("==", 5),
        UNEQUAL("!=", 5),
        AT_MOST("<=", 5),
        AT_LEAST(">=", 5),
        LESS("<", 5),
        GREATER(">", 5),
        FLATTEN("[]", 9),
        STAR("*", 20),
        FILTER("[?", 21),
        DOT(".", 40),
        NOT("!", 45),
        OPEN_BRACE("{", 50),
        OPEN_BRACKET("[", 55),
        OPEN_PAREN("(", 60),
        CLOSE_BRACE("}", 0),
        CLOSE_BRACKET("]", 0),
        CLOSE_PAREN(")", 0),
        COMMA(",", 0),
        COLON(":", 0),
        CURRENT("@", 0),
        NAME("", 0),
        QUOTED_NAME("", 0),
        NUMBER("", 0),
        LITERAL("", 0),
        END("", 0);

        final String sign;
        final int power;

        Kind(String sign, int power) {
            this.sign = sign;
            this.power = power;
        }
    }
}
