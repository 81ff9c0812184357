package dev.pregen.cel.engine;

import dev.cel.common.ast.CelExpr;
import java.util.Set;

/** Tells the calls that make a new string or list, of any length in one step, from those that pass one on. */
final class Builders {
    private static final Set<String> PASS_ON = Set.of("dyn", "value", "orValue", "_[_]", "_?_:_", "Get", "get");

    private Builders() {}

    static boolean builds(CelExpr part) {
        return part.getKind() == CelExpr.ExprKind.Kind.CALL
                && !PASS_ON.contains(part.call().function())
                && !growsInPlace(part.call());
    }

    /** Macros such as map and filter append each item to one list, under a name that no policy can write. */
    private static boolean growsInPlace(CelExpr.CelCall call) {
        return call.function().equals("_+_")
                && call.args().get(0).identOrDefault().name().startsWith("@");
    }
}
