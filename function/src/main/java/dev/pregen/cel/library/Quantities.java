package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.BOOL;
import static dev.pregen.cel.engine.Type.INT;
import static dev.pregen.cel.engine.Type.STRING;

import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Quantity;

/** Kubernetes' quantity library. */
final class Quantities {
    private static final Type<Quantity> QUANTITY = Type.opaque("kubernetes.Quantity", Quantity.class);

    private Quantities() {}

    static void addTo(Functions functions) {
        functions.global("quantity", QUANTITY).of(STRING, Quantities::parse);
        functions
                .global("isQuantity", BOOL)
                .of(STRING, text -> Quantity.parse(text).isPresent());
        functions.global("sign", INT).of(QUANTITY, quantity ->
                (long) quantity.value().signum());
        functions.method("isInteger", BOOL).of(QUANTITY, Quantities::isInteger);
        functions.method("asInteger", INT).of(QUANTITY, Quantities::asInteger);
        functions
                .method("asApproximateFloat", Type.DOUBLE)
                .of(QUANTITY, quantity -> quantity.value().doubleValue());
        functions.method("add", QUANTITY).of(QUANTITY, QUANTITY, Quantity::add);
        functions.method("add", QUANTITY).of(QUANTITY, INT, (a, b) -> a.add(parse(b.toString())));
        functions.method("sub", QUANTITY).of(QUANTITY, QUANTITY, Quantity::subtract);
        functions.method("sub", QUANTITY).of(QUANTITY, INT, (a, b) -> a.subtract(parse(b.toString())));
        Versions.addOrder(functions, QUANTITY);
    }

    private static Quantity parse(String text) {
        return Quantity.parse(text).orElseThrow(() -> Fault.invalid("a quantity", text));
    }

    /** Kubernetes goes by the spelling: 1000m and 1.5Gi are no integers, while 1.5k is one. */
    private static boolean isInteger(Quantity quantity) {
        return quantity.value().scale() <= 0 && quantity.value().toBigInteger().bitLength() < Long.SIZE;
    }

    private static long asInteger(Quantity quantity) {
        if (!isInteger(quantity)) {
            throw new Fault(
                    "the quantity " + Sensitive.mark(quantity.toString())
                            + " is written with a fraction, or is too large for an int",
                    "use asApproximateFloat()");
        }
        return quantity.value().longValueExact();
    }
}
