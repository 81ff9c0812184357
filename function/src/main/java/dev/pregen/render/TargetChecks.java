package dev.pregen.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.formats.Substitution;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Names;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Marks;
import dev.pregen.secrets.VaultPlaceholders;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Refuses a target whose identity or metadata the API server would refuse. */
final class TargetChecks {
    private static final int ANNOTATIONS_LIMIT = 256 * 1024;

    private final Kinds kinds;
    private final Applier applier;
    private final Map<String, Map<String, GroupKind>> checkedTypes = new HashMap<>();

    TargetChecks(Kinds kinds, Applier applier) {
        this.kinds = kinds;
        this.applier = applier;
    }

    /** The target's id. A cluster-scoped kind has no namespace, whatever the rule gave. */
    ResourceId identify(Mapping object, Position at) {
        GroupKind type = type(text(object, "apiVersion", at), text(object, "kind", at), at);
        Mapping metadata = object.mapping("metadata");
        String name = text(metadata, "name", at);
        Kinds.Scope scope = kinds.scope(type);
        boolean placed = scope != Kinds.Scope.CLUSTER && metadata.isSet("namespace");
        String namespace = placed ? text(metadata, "namespace", at) : "";
        refuse(Names.checkName(type, filled(name, object), Kinds.isBuiltIn(type)), "name", name, at);
        if (!namespace.isEmpty()) {
            refuse(Names.checkNamespace(filled(namespace, object)), "namespace", namespace, at);
        } else if (scope == Kinds.Scope.NAMESPACED) {
            throw invalid(
                    at,
                    "the target has no namespace, and " + type.kind() + " is a namespaced kind",
                    "give the rule's target a namespace");
        }
        return new ResourceId(type, namespace, name);
    }

    /** A name or label with a valid word in the place of the variables that Flux will fill in. */
    private String filled(String text, Mapping object) {
        int start = applier == Applier.FLUX ? text.indexOf("${") : -1;
        int end = start < 0 ? -1 : text.lastIndexOf('}');
        return start < end && !Substitution.optsOut(object)
                ? text.substring(0, start) + "x" + text.substring(end + 1)
                : text;
    }

    /** As {@link #filled}, and with one in the place of the placeholders of argocd-vault-plugin. */
    private String filledValue(String text, Mapping object) {
        return applier.mayBeArgoCd() && text.contains("<")
                ? VaultPlaceholders.of(object).filled(text)
                : filled(text, object);
    }

    private static String text(Mapping map, String field, Position at) {
        Node value = map.get(field);
        if (value instanceof Text text) {
            return text.value();
        }
        throw value == null
                ? invalid(at, "the target has no " + field, "every object needs apiVersion, kind and metadata.name")
                : invalid(
                        at,
                        "the target's " + field + " must be a string, but is " + value.typeName(),
                        "convert it to a string");
    }

    private GroupKind type(String apiVersion, String kind, Position at) {
        return checkedTypes
                .computeIfAbsent(apiVersion, absent -> new HashMap<>())
                .computeIfAbsent(kind, absent -> checkedType(apiVersion, kind, at));
    }

    private static GroupKind checkedType(String apiVersion, String kind, Position at) {
        GroupKind type = GroupKind.of(apiVersion, kind);
        if (!Names.isDnsLabel(GroupKind.version(apiVersion))
                || (apiVersion.contains("/") && !Names.isDnsSubdomain(type.group()))) {
            refuse(Optional.of("write group/version, or v1 for the core group"), "apiVersion", apiVersion, at);
        }
        if (!Names.isDnsLabel(kind.toLowerCase(Locale.ROOT))) {
            refuse(Optional.of("a kind is one word, such as ConfigMap"), "kind", kind, at);
        }
        refuse(Kinds.misspelt(type), "kind", kind, at);

        return type;
    }

    /** The object with labels and annotations that are all strings, and all valid. */
    Mapping withValidMetadata(Mapping object, Position at) {
        Mapping metadata = object.mapping("metadata");
        if (!metadata.has("labels") && !metadata.has("annotations")) {
            return object;
        }
        metadata = HostKeys.strip(Metadata.asText(metadata));
        metadata = strings(strings(metadata, "labels", at), "annotations", at);
        Mapping labels = metadata.mapping("labels");
        for (int i = 0; i < labels.size(); i++) {
            refuse(Names.checkKey(filled(labels.key(i), object)), "label key", labels.key(i), at);
            refuse(
                    Names.checkLabelValue(filledValue(labels.value(i).text(), object)),
                    "value of label " + Sensitive.mark(labels.key(i)),
                    labels.value(i).text(),
                    at);
        }
        Mapping annotations = metadata.mapping("annotations");
        long size = 0;
        for (int i = 0; i < annotations.size(); i++) {
            refuse(
                    Names.checkKey(filled(annotations.key(i), object).toLowerCase(Locale.ROOT)),
                    "annotation key",
                    annotations.key(i),
                    at);
            size += annotations.key(i).length()
                    + (long) annotations.value(i).text().getBytes(UTF_8).length;
        }
        if (size > ANNOTATIONS_LIMIT) {
            throw invalid(
                    at,
                    "the target's annotations are larger than 256 KiB",
                    "the API server accepts no more: shorten them");
        }
        return object.with("metadata", metadata);
    }

    /** Without marks that were copied from elsewhere. The API server reads a null value as "". */
    private static Mapping strings(Mapping metadata, String field, Position at) {
        Mapping unmarked = Metadata.without(metadata, field, Marks::isMark);
        Node written = unmarked.find(field);
        if (written instanceof Null) {
            return unmarked;
        }
        if (!(written instanceof Mapping map)) {
            throw invalid(at, "the target's " + field + " must be a map, but are " + written.typeName(), "");
        }
        Mapping strings = map;
        for (int i = 0; i < map.size(); i++) {
            if (map.value(i) instanceof Null) {
                strings = strings.with(map.key(i), "");
            } else if (!(map.value(i) instanceof Text)) {
                throw invalid(
                        at,
                        Sensitive.mark(map.key(i)) + " in the target's " + field + " must be a string, but is "
                                + map.value(i).typeName(),
                        "convert it to a string");
            }
        }
        return unmarked.with(field, strings);
    }

    private static void refuse(Optional<String> brokenRule, String what, String value, Position at) {
        if (brokenRule.isPresent()) {
            throw invalid(at, "invalid " + what + ": " + Sensitive.mark(Node.of(value)), brokenRule.get());
        }
    }

    private static Problem invalid(Position at, String message, String hint) {
        return new Problem(TargetCode.INVALID_TARGET, at, message, hint);
    }
}
