package dev.pregen.cel.engine;

import com.google.common.collect.ForwardingMap;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelMutableAst;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelMutableExpr;
import dev.cel.common.ast.CelMutableExpr.CelMutableCall;
import dev.cel.common.ast.CelMutableExpr.CelMutableMap;
import dev.cel.common.ast.CelMutableExpr.CelMutableStruct;
import dev.cel.common.navigation.CelNavigableMutableExpr;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** The value of a literal such as {@code Object.spec{replicas: 2}}: a map that knows the name of its type. */
public final class Struct extends ForwardingMap<Object, Object> {
    /** No expression can spell this name. */
    static final String FUNCTION = "@struct";

    private final String type;
    private final Map<Object, Object> fields;

    private Struct(String type, Map<?, ?> fields) {
        this.type = type;
        this.fields = Collections.unmodifiableMap(fields);
    }

    /** Lets a language have such literals, of any type and with any fields. */
    public static void addTo(Functions functions) {
        functions
                .global(FUNCTION, Type.DYN)
                .of(Type.STRING, Type.DYN, (type, fields) -> new Struct(type, (Map<?, ?>) fields));
    }

    /** Turns each literal into a call with a map. CEL's own structs need a declared type, and lose the fields' order. */
    static CelAbstractSyntaxTree asCalls(CelAbstractSyntaxTree parsed) {
        CelMutableAst tree = CelMutableAst.fromCelAst(parsed);
        CelNavigableMutableExpr root = CelNavigableMutableExpr.fromExpr(tree.expr());
        AtomicLong ids = new AtomicLong(root.maxId());
        for (CelNavigableMutableExpr node : root.allNodes().toList()) {
            if (node.getKind() == CelExpr.ExprKind.Kind.STRUCT) {
                CelMutableStruct struct = node.expr().struct();
                List<CelMutableMap.Entry> entries = struct.entries().stream()
                        .map(field -> CelMutableMap.Entry.create(
                                field.id(), text(field.fieldKey(), ids), field.value(), field.optionalEntry()))
                        .toList();
                node.expr()
                        .setCall(CelMutableCall.create(
                                FUNCTION,
                                text(struct.messageName(), ids),
                                CelMutableExpr.ofMap(ids.incrementAndGet(), CelMutableMap.create(entries))));
            }
        }
        return tree.toParsedAst(true);
    }

    private static CelMutableExpr text(String value, AtomicLong ids) {
        return CelMutableExpr.ofConstant(ids.incrementAndGet(), CelConstant.ofValue(value));
    }

    public String type() {
        return type;
    }

    @Override
    protected Map<Object, Object> delegate() {
        return fields;
    }
}
