package dev.pregen.cluster.validation;

import dev.pregen.cluster.schema.FieldType;
import dev.pregen.cluster.schema.FieldType.Form;
import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoTime;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.Map;

/** Checks a value against a built-in type, as the server decodes it, and then by that type's own rules. */
final class TypeCheck {
    static final String BASE64 = "encode the whole value once, as padded base64";

    static final TypeCheck FULL = new TypeCheck(true);
    private static final TypeCheck DECODING = new TypeCheck(false);

    /** Whether enums, required fields and rules count. */
    private final boolean judges;

    private TypeCheck(boolean judges) {
        this.judges = judges;
    }

    void check(Field field, FieldType type) {
        Node value = field.node();
        if (field.isUndecided()) {
            return;
        }
        Form form = type.form();
        if (form == Form.STRUCT && (value instanceof Mapping || value instanceof Null)) {
            struct(field, type);
        } else if (form == Form.LIST && value instanceof Sequence) {
            for (Field item : field.items()) {
                check(item, type.element());
            }
        } else if (form == Form.MAP && value instanceof Mapping) {
            for (Field entry : field.entries()) {
                check(entry, type.element());
            }
        } else if (form == Form.STRING && value instanceof Text text) {
            // The server gives most empty strings a default.
            if (judges && !type.allowed().isEmpty() && !text.value().isEmpty()) {
                field.oneOf(type.allowed());
            }
        } else if (!(value instanceof Null)) {
            other(field, type);
        }
    }

    private void struct(Field field, FieldType type) {
        Review review = field.review();
        int errors = review.errors();
        Mapping map = field.node().mapping();
        Map<String, FieldType> fields = type.fields();
        for (int i = 0; i < map.size(); i++) {
            String key = map.key(i);
            if (field.isRoot() && key.equals("metadata") && MetadataRules.isPlain(map.value(i))) {
                continue;
            }
            FieldType known = fields.get(key);
            if (known == null) {
                review.unknownField(field, key, fields.keySet(), below(key, map.value(i), type));
            } else if (!(map.value(i) instanceof Null)) {
                (isOnlyDecoded(type.name(), key) ? DECODING : this).check(field.get(key), known);
            }
        }
        if (judges && review.errors() == errors) {
            RequiredFields.check(field, type);
        }
        // Rules rely on the types, and what follows from an earlier error would only distract.
        if (judges && review.errors() == errors) {
            TypeRules.check(field, type);
        }
    }

    /** The server never looks into a metric's selector, and drops the fields of features that are off by default. */
    private static boolean isOnlyDecoded(String type, String field) {
        return switch (field) {
            case "selector" -> type.endsWith(".MetricIdentifier");
            case "image", "stopSignal", "restartPolicyRules", "fileKeyRef", "clusterTrustBundle", "podCertificate" ->
                true;
            default -> false;
        };
    }

    /** Wrong indentation puts a field a level too high. */
    private static String below(String name, Node value, FieldType type) {
        for (Map.Entry<String, FieldType> field : type.fields().entrySet()) {
            if (field.getValue().fields().containsKey(name)) {
                return "under " + field.getKey();
            }
        }
        if (!value.isScalar()) {
            return "";
        }
        return switch (type.name()) {
            case "meta.v1.LabelSelector" -> "under matchLabels";
            case "meta.v1.ObjectMeta" -> "under labels or annotations";
            case "core.v1.ResourceQuotaSpec" -> "under hard";
            case "core.v1.ConfigMap" -> "under the ConfigMap's own data";
            case "core.v1.Secret" -> "under stringData";
            default -> "";
        };
    }

    private static void other(Field field, FieldType type) {
        Node value = field.node();
        switch (type.form()) {
            case STRUCT, MAP -> mismatch(field, "a map", fieldsHint(type));
            case LIST -> mismatch(field, "a list", "start each item with \"- \"");
            case STRING -> notString(field);
            case BOOLEAN -> {
                if (!(value instanceof Bool)) {
                    mismatch(field, "a boolean", "write true or false, without quotes");
                }
            }
            case INT32, INT64 -> integer(field, type.form() == Form.INT32);
            case INT_OR_STRING -> {
                if (!(value instanceof Text)) {
                    integer(field, true);
                }
            }
            case NUMBER -> {
                if (!(value instanceof Int || value instanceof Real)) {
                    notNumber(field, "a number");
                }
            }
            case QUANTITY -> {
                if (field.review().quantity(value).isEmpty()) {
                    field.refuse("write a quantity, such as 2, 500m, 512Mi or 10G");
                }
            }
            case BYTES -> bytes(field);
            case TIME -> time(field);
            case ANY -> {}
        }
    }

    private static String fieldsHint(FieldType type) {
        return type.fields().isEmpty()
                ? "write it as key: value"
                : "its fields are: " + String.join(", ", type.fields().keySet());
    }

    private static void mismatch(Field field, String expected, String hint) {
        field.review().wrongType(field, expected, hint);
    }

    static void notString(Field field) {
        boolean scalar = field.node().isScalar();
        mismatch(
                field,
                "a string",
                scalar ? "put it in quotes. If it is computed, convert it to a string" : "write a single string");
    }

    static void notNumber(Field field, String expected) {
        mismatch(field, expected, "write it without quotes. If it is computed, convert it to a number");
    }

    private static void integer(Field field, boolean narrow) {
        if (!(field.node() instanceof Int)) {
            notInteger(field);
        } else if (narrow) {
            field.between(Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
    }

    static void notInteger(Field field) {
        if (field.node() instanceof Real) {
            field.refuse(
                    field.node() instanceof Real real && Math.abs(real.value()) > Long.MAX_VALUE
                            ? "it is too large"
                            : "it must be a whole number");
        } else {
            notNumber(field, "a whole number");
        }
    }

    private static void bytes(Field field) {
        if (field.node() instanceof Text text) {
            if (!StringFormats.fits("byte", text.value())) {
                // Whatever the kind, such a value is often a key.
                field.refuse("has invalid base64 in " + field.path(), BASE64);
            }
        } else if (!(field.node() instanceof Sequence list
                && list.items().stream().allMatch(TypeCheck::isByte))) {
            mismatch(field, "a string", BASE64);
        }
    }

    /** Go also reads bytes from a list of numbers. */
    private static boolean isByte(Node item) {
        return item instanceof Null || (item instanceof Int number && number.value() >> 8 == 0);
    }

    private static void time(Field field) {
        try {
            GoTime.parse(field.text());
        } catch (FormatException malformed) {
            field.refuse("write a time such as 2025-01-31T12:00:00Z");
        }
    }
}
