package dev.pregen.cluster.schema;

import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;

/**
 * How two versions of a list are merged.
 *
 * @param patchMerges whether a strategic merge patch merges the list. If not, it replaces it
 * @param patchMergeKey the field by which such a patch pairs items, or ""
 * @param listType {@code atomic}, {@code set} or {@code map}, which server-side apply goes by
 * @param mapKeys the fields that identify an item in a list of type {@code map}
 */
public record ListSchema(boolean patchMerges, String patchMergeKey, String listType, List<String> mapKeys) {
    /**
     * The list at a path of a kind, if the bundled schemas or a CRD describe it.
     *
     * @param path the keys from the top of the object, without indexes: {@code spec, containers, env}
     */
    public static Optional<ListSchema> at(CrdSchemas crds, String apiVersion, String kind, List<String> path) {
        Optional<FieldType> builtIn = FieldType.of(apiVersion, kind);
        if (builtIn.isPresent()) {
            return within(builtIn.get(), path);
        }
        // Every kind has the same metadata, which a CRD does not describe.
        return !path.isEmpty() && path.get(0).equals("metadata")
                ? at(crds, "v1", "ConfigMap", path)
                : crds.schema(apiVersion, kind).flatMap(schema -> within(schema, path));
    }

    private static Optional<ListSchema> within(FieldType root, List<String> path) {
        FieldType type = root;
        for (String key : path) {
            type = type.form() == FieldType.Form.MAP
                    ? type.element()
                    : type.element().fields().get(key);
            if (type == null) {
                return Optional.empty();
            }
        }
        return type.form() == FieldType.Form.LIST ? Optional.of(type.asList()) : Optional.empty();
    }

    private static Optional<ListSchema> within(Mapping root, List<String> path) {
        Mapping schema = root;
        for (String key : path) {
            while (schema.has("items")) {
                schema = schema.mapping("items");
            }
            schema = CrdSchemas.field(schema, key);
        }
        if (!schema.text("type").equals("array")) {
            return Optional.empty();
        }
        String listType = schema.text("x-kubernetes-list-type");
        return Optional.of(new ListSchema(
                schema.text("x-kubernetes-patch-strategy").contains("merge"),
                schema.text("x-kubernetes-patch-merge-key"),
                listType.isEmpty() ? "atomic" : listType,
                schema.texts("x-kubernetes-list-map-keys")));
    }
}
