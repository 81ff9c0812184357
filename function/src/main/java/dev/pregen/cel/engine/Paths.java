package dev.pregen.cel.engine;

import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.navigation.TraversalOrder;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the chains of constant keys in an expression, so that an explanation can show the values that they led to. */
final class Paths {
    private static final Set<String> SELECTORS = Set.of("_?._", "_[_]", "_[?_]");

    private Paths() {}

    static List<List<String>> in(CelExpr expression, Set<String> roots) {
        List<List<String>> all = CelNavigableExpr.fromExpr(expression)
                .allNodes(TraversalOrder.PRE_ORDER)
                .map(node -> path(node.expr()))
                .filter(path -> path.size() > 1 && roots.contains(path.get(0)))
                .distinct()
                .toList();
        return all.stream()
                .filter(path -> all.stream()
                        .noneMatch(other -> other.size() > path.size()
                                && other.subList(0, path.size()).equals(path)))
                .toList();
    }

    private static List<String> path(CelExpr part) {
        if (part.getKind() == Kind.IDENT) {
            return List.of(part.ident().name());
        } else if (part.getKind() == Kind.SELECT) {
            return extend(path(part.select().operand()), part.select().field());
        } else if (part.getKind() == Kind.CALL && SELECTORS.contains(part.call().function())) {
            CelExpr key = part.call().args().get(1);
            if (key.getKind() == Kind.CONSTANT && key.constant().getKind() == CelConstant.Kind.STRING_VALUE) {
                return extend(path(part.call().args().get(0)), key.constant().stringValue());
            }
        }
        return List.of();
    }

    private static List<String> extend(List<String> path, String key) {
        return path.isEmpty()
                ? path
                : Stream.concat(path.stream(), Stream.of(key)).toList();
    }
}
