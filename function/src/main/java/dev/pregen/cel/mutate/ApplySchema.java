package dev.pregen.cel.mutate;

import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.cluster.schema.FieldType;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import java.util.List;
import java.util.Optional;

/** What server-side apply needs to know of a field, whether Kubernetes or a CRD describes it. */
sealed interface ApplySchema {
    /** The {@linkplain Node#typeName types} that a value may have. None means any. */
    List<String> types();

    /** The schema of a key of this map, or nothing if there is no such field. */
    Optional<ApplySchema> field(String key);

    ApplySchema item();

    /** Whether this map is replaced whole. */
    boolean isAtomicMap();

    /** {@code atomic}, {@code set} or {@code map}; "" if the kind's CRD is not among the inputs. */
    String listType();

    List<String> listKeys();

    /** The value that counts for an absent key of a list item. */
    Node preset();

    static ApplySchema of(String apiVersion, String kind, CrdSchemas crds) {
        return FieldType.of(apiVersion, kind).<ApplySchema>map(BuiltIn::new).orElseGet(() -> {
            Optional<Mapping> schema = crds.schema(apiVersion, kind);
            return new Custom(schema.orElse(Mapping.empty()), schema.isPresent(), true);
        });
    }

    /** A field of a built-in kind. */
    record BuiltIn(FieldType type) implements ApplySchema {
        @Override
        public List<String> types() {
            return switch (type.form()) {
                case STRUCT, MAP -> List.of("a map");
                case LIST -> List.of("a list");
                case STRING, BYTES, TIME -> List.of("a string");
                case BOOLEAN -> List.of("a boolean");
                case INT32, INT64, NUMBER -> List.of("a number");
                case QUANTITY, INT_OR_STRING -> List.of("a string", "a number");
                case ANY -> List.of();
            };
        }

        @Override
        public Optional<ApplySchema> field(String key) {
            return type.form() == FieldType.Form.STRUCT
                    ? Optional.ofNullable(type.fields().get(key)).map(BuiltIn::new)
                    : Optional.of(item());
        }

        @Override
        public ApplySchema item() {
            return new BuiltIn(type.element());
        }

        @Override
        public boolean isAtomicMap() {
            return type.isAtomic();
        }

        @Override
        public String listType() {
            return type.asList().listType();
        }

        @Override
        public List<String> listKeys() {
            return type.asList().mapKeys();
        }

        @Override
        public Node preset() {
            return type.defaultText().isEmpty() ? Null.NULL : Node.of(type.defaultText());
        }
    }

    /**
     * A field of a custom kind. An empty schema admits anything.
     *
     * @param described whether the kind's CRD is among the inputs
     * @param top whether this is the whole object, whose metadata no CRD describes
     */
    record Custom(Mapping schema, boolean described, boolean top) implements ApplySchema {
        @Override
        public List<String> types() {
            return switch (schema.text("type")) {
                case "object" -> List.of("a map");
                case "array" -> List.of("a list");
                case "string" -> List.of("a string");
                case "boolean" -> List.of("a boolean");
                case "integer", "number" -> List.of("a number");
                default -> List.of();
            };
        }

        @Override
        public Optional<ApplySchema> field(String key) {
            if (top && List.of("apiVersion", "kind", "metadata").contains(key)) {
                return FieldType.of("v1", "ConfigMap").flatMap(any -> new BuiltIn(any).field(key));
            }
            boolean known = !schema.has("properties")
                    || schema.mapping("properties").has(key)
                    || schema.isTrue("x-kubernetes-preserve-unknown-fields");
            return known ? Optional.of(new Custom(CrdSchemas.field(schema, key), described, false)) : Optional.empty();
        }

        @Override
        public ApplySchema item() {
            return new Custom(schema.mapping("items"), described, false);
        }

        @Override
        public boolean isAtomicMap() {
            return schema.text("x-kubernetes-map-type").equals("atomic");
        }

        @Override
        public String listType() {
            String declared = schema.text("x-kubernetes-list-type");
            return declared.isEmpty() && described ? "atomic" : declared;
        }

        @Override
        public List<String> listKeys() {
            return schema.texts("x-kubernetes-list-map-keys");
        }

        @Override
        public Node preset() {
            return schema.find("default");
        }
    }
}
