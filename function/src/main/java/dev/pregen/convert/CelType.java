package dev.pregen.convert;

import dev.pregen.cluster.schema.FieldType;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * What is known of a value in every object that an API server would store. It decides which guards an expression needs.
 *
 * @param members the type of a map's value for a key, or of a list's items
 * @param always the keys that a map surely has
 * @param partial whether the dialects give the map different keys, so that only single keys may be read
 */
record CelType(Kind kind, Function<String, CelType> members, Set<String> always, boolean partial) {
    static final CelType ANY = scalar(Kind.ANY);
    static final CelType NONE = scalar(Kind.NONE);
    static final CelType TEXT = scalar(Kind.TEXT);
    static final CelType TOKEN = scalar(Kind.TOKEN);
    static final CelType NAME = scalar(Kind.NAME);
    static final CelType TIME = scalar(Kind.TIME);
    static final CelType INT = scalar(Kind.INT);
    static final CelType NUMBER = scalar(Kind.NUMBER);
    static final CelType BOOL = scalar(Kind.BOOL);

    /** The sorts of value. */
    enum Kind {
        /** Any string. */
        TEXT,
        /** A string of ASCII letters, digits and {@code -_.}, which holds no wildcard, quote or slash. */
        TOKEN,
        /** A token that is not empty. */
        NAME,
        /** An RFC 3339 time in UTC, in whole seconds. */
        TIME,
        INT,
        NUMBER,
        BOOL,
        LIST,
        MAP,
        /** Any value, null included. */
        ANY,
        /** The items of an empty list. */
        NONE
    }

    private static CelType scalar(Kind kind) {
        return new CelType(kind, key -> ANY, Set.of(), false);
    }

    static CelType listOf(CelType item) {
        return new CelType(Kind.LIST, key -> item, Set.of(), false);
    }

    static CelType mapOf(CelType value) {
        return new CelType(Kind.MAP, key -> value, Set.of(), false);
    }

    /** A map with exactly these keys. The key "" stands for one that is not known. */
    static CelType struct(Map<String, CelType> fields) {
        CelType any = union(List.copyOf(fields.values()));
        return new CelType(Kind.MAP, key -> fields.getOrDefault(key, any), fields.keySet(), false);
    }

    static CelType ofText(String text) {
        return text.isEmpty() ? TOKEN : text.matches("[\\w.-]+") ? NAME : TEXT;
    }

    /** An object of a kind. Without a schema, only its metadata is known, and that spec and status are maps. */
    static CelType ofObject(String apiVersion, GroupKind type, Kinds kinds) {
        CelType body = FieldType.of(apiVersion, type.kind())
                .map(CelType::of)
                .orElseGet(() -> mapOf(ANY).with("spec", mapOf(ANY)).with("status", mapOf(ANY)));
        boolean anyName = Names.checkName(type, "a*", Kinds.isBuiltIn(type)).isEmpty();
        CelType metadata = of(FieldType.metadata())
                .with("name", anyName ? TEXT : NAME)
                .with("namespace", NAME)
                .with("uid", NAME)
                .with("labels", mapOf(TOKEN))
                .having("name", "uid");
        if (type.equals(GroupKind.NAMESPACE)) {
            metadata = metadata.having("labels");
        } else if (kinds.scope(type) == Kinds.Scope.NAMESPACED) {
            metadata = metadata.having("namespace");
        }
        return body.with("metadata", metadata)
                .with("kind", NAME)
                .with("apiVersion", TEXT)
                .having("apiVersion", "kind", "metadata");
    }

    private static CelType of(FieldType schema) {
        return switch (schema.form()) {
            case STRUCT ->
                new CelType(
                        Kind.MAP,
                        key -> Optional.ofNullable(schema.fields().get(key))
                                .map(CelType::of)
                                .orElse(ANY),
                        Set.of(),
                        false);
            case LIST -> listOf(of(schema.element()));
            case MAP -> mapOf(of(schema.element()));
            case STRING ->
                schema.allowed().isEmpty()
                        ? TEXT
                        : union(schema.allowed().stream().map(CelType::ofText).toList())
                                .or(TOKEN);
            case BYTES, TIME -> TEXT;
            case BOOLEAN -> BOOL;
            case INT32, INT64 -> INT;
            case NUMBER -> NUMBER;
            case QUANTITY, INT_OR_STRING, ANY -> ANY;
        };
    }

    CelType with(String field, CelType type) {
        return new CelType(
                kind,
                key -> key.equals(field)
                        ? type
                        : key.isEmpty() ? members.apply(key).or(type) : members.apply(key),
                always,
                partial);
    }

    CelType having(String... keys) {
        Set<String> more = new HashSet<>(always);
        more.addAll(List.of(keys));
        return new CelType(kind, members, more, partial);
    }

    CelType asPartial() {
        return new CelType(kind, members, always, true);
    }

    CelType member(String key) {
        CelType member = members.apply(key);
        return member.is(Kind.NONE) ? ANY : member;
    }

    CelType item() {
        return member("");
    }

    boolean is(Kind other) {
        return kind == other;
    }

    boolean isString() {
        return is(Kind.TEXT) || is(Kind.TIME) || isToken();
    }

    boolean isToken() {
        return is(Kind.TOKEN) || is(Kind.NAME);
    }

    boolean isNumber() {
        return is(Kind.INT) || is(Kind.NUMBER);
    }

    /** Whether CEL's checker surely takes the two for one type. */
    boolean agreesWith(CelType other) {
        return isString() ? other.isString() : kind == other.kind && (is(Kind.BOOL) || is(Kind.INT));
    }

    static CelType union(List<CelType> types) {
        return types.stream().reduce(NONE, CelType::or);
    }

    /** The type of a value that is of this type or of the other. */
    CelType or(CelType other) {
        if (is(Kind.NONE) || other.is(Kind.NONE)) {
            return is(Kind.NONE) ? other : this;
        } else if (kind == other.kind) {
            Set<String> both = new HashSet<>(always);
            both.retainAll(other.always);
            return new CelType(
                    kind, key -> members.apply(key).or(other.members.apply(key)), both, partial || other.partial);
        } else if (isString() && other.isString()) {
            return isToken() && other.isToken() ? TOKEN : TEXT;
        }
        return isNumber() && other.isNumber() ? NUMBER : ANY;
    }
}
