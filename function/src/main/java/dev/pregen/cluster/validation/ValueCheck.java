package dev.pregen.cluster.validation;

import dev.pregen.diagnostic.Spelling;
import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoRegex;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** The keywords of OpenAPI that constrain a value. */
final class ValueCheck {
    private ValueCheck() {}

    /** Refuses a value of the wrong type. */
    static boolean fitsType(Field field, Mapping schema) {
        Node value = field.node();
        String type = schema.isTrue("x-kubernetes-int-or-string") ? "int-or-string" : schema.text("type");
        boolean whole = value instanceof Int;
        boolean fits = (!field.isSet() && schema.isTrue("nullable"))
                || switch (type) {
                    case "object" -> value instanceof Mapping;
                    case "array" -> value instanceof Sequence;
                    case "string" -> value instanceof Text;
                    case "boolean" -> value instanceof Bool;
                    case "integer" -> whole;
                    case "number" -> whole || value instanceof Real;
                    case "int-or-string" -> whole || value instanceof Text;
                    default -> true;
                };
        if (!fits) {
            switch (type) {
                case "object" -> field.review().wrongType(field, "a map", "write it as key: value");
                case "array" -> field.review().wrongType(field, "a list", "start each item with \"- \"");
                case "string" -> TypeCheck.notString(field);
                case "boolean" -> field.review().wrongType(field, "a boolean", "write true or false, without quotes");
                case "number" -> TypeCheck.notNumber(field, "a number");
                default -> TypeCheck.notInteger(field);
            }
        }
        return fits;
    }

    /** The keywords that look one level deep. */
    static void limits(Field field, Mapping schema) {
        Node value = field.node();
        if (value instanceof Text text) {
            size(
                    field,
                    schema,
                    "Length",
                    text.value().codePointCount(0, text.value().length()),
                    "characters");
            if (schema.get("pattern") instanceof Text pattern && !finds(pattern.value(), text.value())) {
                field.refuse("it must match " + pattern.value());
            }
            if (schema.get("format") instanceof Text format && !StringFormats.fits(format.value(), text.value())) {
                field.refuse(StringFormats.hint(format.value()));
            }
        } else if (value instanceof Sequence list) {
            size(field, schema, "Items", list.items().size(), "items");
        } else if (value instanceof Mapping) {
            for (Node name : schema.list("required")) {
                if (!field.node().mapping().has(name.text())) {
                    field.get(name.text()).refuse("its CRD requires it");
                }
            }
        } else if (value instanceof Int || value instanceof Real) {
            bound(field, schema, "minimum", "exclusiveMinimum", -1);
            bound(field, schema, "maximum", "exclusiveMaximum", 1);
            if (value instanceof Int number
                    && schema.get("multipleOf") instanceof Int factor
                    && factor.value() > 0
                    && number.value() % factor.value() != 0) {
                field.refuse("it must be a multiple of " + factor);
            }
        }
    }

    private static void size(Field field, Mapping schema, String measure, int size, String unit) {
        if (schema.get("min" + measure) instanceof Int least && size < least.value()) {
            field.refuse("it needs at least " + least + " " + unit);
        } else if (schema.get("max" + measure) instanceof Int most && size > most.value()) {
            field.refuse("it can have at most " + most + " " + unit);
        }
    }

    private static void bound(Field field, Mapping schema, String keyword, String exclusion, int beyond) {
        Node bound = schema.find(keyword);
        if (bound instanceof Int || bound instanceof Real) {
            int side = new BigDecimal(field.node().toString()).compareTo(new BigDecimal(bound.toString()));
            boolean exclusive = schema.isTrue(exclusion);
            if (side == beyond || (side == 0 && exclusive)) {
                String inclusive = beyond < 0 ? "at least " : "at most ";
                field.refuse(
                        "it must be " + (exclusive ? (beyond < 0 ? "more than " : "less than ") : inclusive) + bound);
            }
        }
    }

    /** A pattern that cannot be compiled here judges nothing. */
    private static boolean finds(String regex, String text) {
        try {
            return GoRegex.run(regex, pattern -> pattern.matcher(text).find()).orElse(true);
        } catch (FormatException malformed) {
            return true;
        }
    }

    static boolean comparesWhole(Mapping schema) {
        return Stream.of("enum", "allOf", "anyOf", "oneOf", "not", "minProperties", "maxProperties")
                .anyMatch(schema::has);
    }

    /** The keywords that need the value as it is stored. */
    static void whole(Field field, Mapping schema) {
        List<Node> allowed = schema.list("enum");
        if (!allowed.isEmpty() && !allowed.contains(field.node())) {
            field.refuse(Spelling.hint(
                    field.text(),
                    allowed.stream()
                            .map(value -> value.text().isEmpty() ? value.toString() : value.text())
                            .toList()));
        }
        if (field.node() instanceof Mapping map) {
            size(field, schema, "Properties", map.size(), "keys");
        }
        for (Node part : schema.list("allOf")) {
            nested(field, part.mapping());
        }
        if (!schema.list("anyOf").isEmpty() && fitting(field, schema.list("anyOf")) == 0) {
            alternatives(field, schema, "anyOf", "at least one");
        }
        if (!schema.list("oneOf").isEmpty() && fitting(field, schema.list("oneOf")) != 1) {
            alternatives(field, schema, "oneOf", "exactly one");
        }
        if (schema.get("not") instanceof Mapping excluded && fitting(field, List.of(excluded)) == 1) {
            alternatives(field, schema, "not", "none");
        }
    }

    private static void alternatives(Field field, Mapping schema, String keyword, String count) {
        field.refuse(
                "does not fit its CRD's " + keyword + (field.path().isEmpty() ? "" : " in " + field.path()),
                "it must fit " + count + " of the schemas at "
                        + schema.find(keyword).at());
    }

    private static int fitting(Field field, List<Node> schemas) {
        int fitting = 0;
        for (Node schema : schemas) {
            Review trial = field.review().trial();
            nested(Field.root(trial, field.node()), schema.mapping());
            fitting += trial.errors() == 0 ? 1 : 0;
        }
        return fitting;
    }

    /** Checks against a schema that only constrains: it has no defaults, and no field is unknown to it. */
    static void nested(Field field, Mapping schema) {
        if (schema.isEmpty()
                || !field.isSet()
                || field.review().holdsUndecided(field.node())
                || !fitsType(field, schema)) {
            return;
        }
        limits(field, schema);
        whole(field, schema);
        schema.mapping("properties").forEach((key, property) -> nested(field.get(key), property.mapping()));
        for (Field item : field.items()) {
            nested(item, schema.mapping("items"));
        }
    }
}
