package dev.pregen.cluster.schema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The type of a built-in kind or of one of its fields. A struct's fields are read when they are first asked for.
 *
 * <p>The bundled data writes a field as {@code name:type;note=value}. A type is a scalar such as {@code int32}, a
 * struct such as {@code core.v1.PodSpec}, or either after {@code []} for a list or <code>{}</code> for a map. A
 * space in a note is written as {@code +}.
 */
public final class FieldType {
    private static final Map<String, Struct> STRUCTS = new ConcurrentHashMap<>();

    private final Form form;
    private final String name;
    private final Map<String, String> notes;
    private final List<String> allowed;
    private final @Nullable FieldType element;
    private @Nullable Struct struct;

    /** How the API server reads a value. */
    public enum Form {
        STRUCT,
        LIST,
        MAP,
        STRING,
        BOOLEAN,
        INT32,
        INT64,
        NUMBER,
        BYTES,
        TIME,
        QUANTITY,
        INT_OR_STRING,
        ANY
    }

    private record Struct(Map<String, FieldType> fields, List<String> required) {
        static final Struct NONE = new Struct(Map.of(), List.of());
    }

    private FieldType(String name, Map<String, String> notes) {
        this.form = formOf(name);
        this.name = name;
        this.notes = notes;
        this.allowed = words("enum");
        this.element = form == Form.LIST || form == Form.MAP ? new FieldType(name.substring(2), notes) : null;
    }

    /** The type of a kind, if Kubernetes serves it in that version. */
    public static Optional<FieldType> of(String apiVersion, String kind) {
        String name = SchemaData.typeOf(apiVersion + " " + kind);
        return name.isEmpty() ? Optional.empty() : Optional.of(new FieldType(name, Map.of()));
    }

    /** The type of every kind's metadata. */
    public static FieldType metadata() {
        return new FieldType("meta.v1.ObjectMeta", Map.of());
    }

    private static Form formOf(String name) {
        return switch (name) {
            case "string" -> Form.STRING;
            case "boolean" -> Form.BOOLEAN;
            case "int32" -> Form.INT32;
            case "int64" -> Form.INT64;
            case "number" -> Form.NUMBER;
            case "bytes" -> Form.BYTES;
            case "time" -> Form.TIME;
            case "quantity" -> Form.QUANTITY;
            case "intOrString" -> Form.INT_OR_STRING;
            case "any" -> Form.ANY;
            default -> name.startsWith("[]") ? Form.LIST : name.startsWith("{}") ? Form.MAP : Form.STRUCT;
        };
    }

    public Form form() {
        return form;
    }

    /** Such as {@code core.v1.PodSpec}. */
    public String name() {
        return name;
    }

    /** The fields of a struct, by name. Any other type has none. */
    public Map<String, FieldType> fields() {
        return struct().fields();
    }

    private Struct struct() {
        Struct found = struct;
        if (found == null) {
            found = form == Form.STRUCT
                    ? STRUCTS.computeIfAbsent(name, absent -> read(SchemaData.fieldsOf(name)))
                    : Struct.NONE;
            struct = found;
        }
        return found;
    }

    private static Struct read(String data) {
        List<String> required = new ArrayList<>();
        Map<String, FieldType> fields = new LinkedHashMap<>();
        for (String field : data.split(" ", -1)) {
            String[] parts = field.split(";", -1);
            Map<String, String> notes = new HashMap<>();
            for (int i = 1; i < parts.length; i++) {
                int equals = parts[i].indexOf('=');
                notes.put(
                        parts[i].substring(0, equals),
                        parts[i].substring(equals + 1).replace('+', ' '));
            }
            int colon = parts[0].indexOf(':');
            fields.put(parts[0].substring(0, colon), new FieldType(parts[0].substring(colon + 1), notes));
            if (notes.containsKey("required")) {
                required.add(parts[0].substring(0, colon));
            }
        }
        return new Struct(Collections.unmodifiableMap(fields), List.copyOf(required));
    }

    /** The type of a list's items or of a map's values. Any other type is its own element. */
    public FieldType element() {
        return element == null ? this : element;
    }

    /** The fields that the published schema requires. The server itself does without some of them. */
    public List<String> required() {
        return struct().required();
    }

    /** The values that a string may have, or none if it may have any. */
    public List<String> allowed() {
        return allowed;
    }

    /** Whether server-side apply replaces this struct or map whole. A list answers for its items. */
    public boolean isAtomic() {
        return "atomic".equals(notes.get("map"));
    }

    /** The published default of a string, such as a port's protocol, or "". */
    public String defaultText() {
        return notes.getOrDefault("default", "");
    }

    public ListSchema asList() {
        return new ListSchema(
                words("strategy").contains("merge"),
                notes.getOrDefault("mergeKey", ""),
                notes.getOrDefault("list", "atomic"),
                words("keys"));
    }

    private List<String> words(String note) {
        String value = notes.get(note);
        return value == null ? List.of() : List.of(value.split(",", -1));
    }
}
