package dev.pregen.jmespath;

import dev.pregen.yaml.Node;
import java.util.Locale;

/** A function of the dialect. Each group of them is an enum, so that a call links no lambda and loads little. */
interface Builtin {
    /** The arity of a function that takes one argument or more. */
    int VARIADIC = -1;

    String name();

    int arity();

    Node apply(Arguments arguments);

    /** The name in expressions. */
    default String title() {
        return name().toLowerCase(Locale.ROOT);
    }
}
