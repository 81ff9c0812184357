package dev.pregen.cel.mutate;

import dev.pregen.cel.engine.CelExpression;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Language;
import dev.pregen.cel.engine.MapView;
import dev.pregen.cel.engine.Scope;
import dev.pregen.cel.engine.Struct;
import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.JsonPatch;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One item of {@code spec.mutations}. */
record CelPatch(CelExpression expression, boolean isJsonPatch, boolean replacesAtomics) {
    private static final Set<Object> OPERATION_FIELDS = Set.of("op", "path", "from", "value");

    /** Nothing for an item without the block that its patchType names, which Kyverno ignores. */
    static Optional<CelPatch> compile(Node mutation, Language language, boolean replacesAtomics) {
        boolean json = DocumentLog.requiredText(mutation, "patchType").value().equals("JSONPatch");
        return mutation.find(blockOf(mutation)) instanceof Mapping block
                ? Optional.of(new CelPatch(
                        language.compile(DocumentLog.requiredText(block, "expression")), json, replacesAtomics))
                : Optional.empty();
    }

    static String blockOf(Node mutation) {
        return mutation.text("patchType").equals("JSONPatch") ? "jsonPatch" : "applyConfiguration";
    }

    Mapping apply(Mapping object, Scope scope, CrdSchemas crds) {
        Object value = expression.evaluate(scope);
        if (!isJsonPatch) {
            require(value instanceof Struct, "the expression gives " + CelValues.typeName(value), "write Object{...}");
            checkTypes(value, "Object");
            return new ApplyMerge(crds, replacesAtomics, expression.at())
                    .apply(object, CelValues.toWholeNode(value, scope.budget()).mapping());
        }
        require(value instanceof List, "the expression gives " + CelValues.typeName(value), "write [JSONPatch{...}]");
        for (Object operation : (List<?>) value) {
            require(
                    operation instanceof Struct struct
                            && struct.type().equals("JSONPatch")
                            && OPERATION_FIELDS.containsAll(struct.keySet()),
                    "an item of the list is not a JSONPatch",
                    "write JSONPatch{...}, with op, path, from and value");
            if (((Struct) operation).get("value") instanceof Struct struct) {
                checkTypes(struct, struct.type());
            }
        }
        return JsonPatch.apply(
                object, CelValues.toWholeNode(value, scope.budget()).list(), JsonPatch.Flavor.CEL, expression.at());
    }

    /** The type of each literal must spell the path of its field. */
    private void checkTypes(Object value, String path) {
        if (value instanceof List<?> list) {
            list.forEach(item -> checkTypes(item, path));
        } else if (value instanceof Struct struct) {
            require(
                    struct.type().equals(path),
                    "the type " + struct.type() + " does not spell its field's path",
                    "write " + path + "{...}");
            struct.forEach((key, field) -> checkTypes(field, path + "." + key));
        } else if (!isJsonPatch && isMapLiteral(value)) {
            require(
                    ((Map<?, ?>) value).values().stream().noneMatch(CelPatch::isMapLiteral),
                    "Kubernetes cannot convert a plain map inside another",
                    "write the outer one as " + path + "{...}");
        }
    }

    private static boolean isMapLiteral(Object value) {
        return value instanceof Map && !(value instanceof MapView || value instanceof Struct);
    }

    private void require(boolean holds, String fault, String hint) {
        if (!holds) {
            throw new Problem(MutationCode.MUTATE_FAILED, expression.at(), fault, hint);
        }
    }
}
