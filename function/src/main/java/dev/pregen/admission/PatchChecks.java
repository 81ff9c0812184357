package dev.pregen.admission;

import dev.pregen.cluster.schema.FieldType;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.Names;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What the API server does with a webhook's answer. A target is also validated later, and a trigger is not. */
final class PatchChecks {
    private static final String[][] FIXED = {{"apiVersion"}, {"kind"}, {"metadata", "namespace"}};

    private PatchChecks() {}

    /** @throws Problem if the server would refuse the changed object */
    static void check(Mapping before, Mapping after, Position at) {
        for (String[] path : FIXED) {
            if (!before.text(path).equals(after.text(path))) {
                throw new Problem(
                        MutationCode.MUTATE_FAILED,
                        at,
                        "it changes " + String.join(".", path),
                        "leave that field alone");
            }
        }
        for (String field : List.of("labels", "annotations")) {
            Mapping old = before.mapping("metadata", field);
            after.mapping("metadata", field).forEach((key, value) -> {
                if (!(value instanceof Null) && !value.equals(old.get(key))) {
                    checkEntry(field, key, value, at);
                }
            });
        }
    }

    private static void checkEntry(String field, String key, Node value, Position at) {
        boolean label = field.equals("labels");
        Optional<String> fault = Names.checkKey(label ? key : key.toLowerCase(Locale.ROOT));
        if (!(value instanceof Text)) {
            fault = Optional.of("make it a string");
        } else if (fault.isEmpty() && label && !value.text().contains("${")) {
            // Flux may yet fill in a variable.
            fault = Names.checkLabelValue(value.text());
        }
        if (fault.isPresent()) {
            throw new Problem(
                    MutationCode.MUTATE_FAILED,
                    at,
                    "it sets " + Sensitive.mark(key) + " in metadata." + field + " to " + Sensitive.mark(value),
                    fault.get());
        }
    }

    /** A warning for a field that the change adds to an object of a built-in kind, and that the server would drop. */
    static Optional<Diagnostic> unknownField(Mapping before, Mapping after, Position at) {
        return FieldType.of(after.text("apiVersion"), after.text("kind"))
                .flatMap(type -> unknownField(before, after, type, "", at));
    }

    private static Optional<Diagnostic> unknownField(
            Node before, Node after, FieldType type, String path, Position at) {
        if (type.form() != FieldType.Form.STRUCT || !(after instanceof Mapping map)) {
            return Optional.empty();
        }
        for (String key : map.keys()) {
            if (map.find(key).equals(before.find(key))) {
                continue;
            }
            FieldType field = type.fields().get(key);
            if (field == null) {
                return Optional.of(Diagnostic.of(
                        MutationCode.MUTATE_UNKNOWN_FIELD,
                        at,
                        "the mutate rule sets the unknown field " + Sensitive.mark(path + key)
                                + ", which a cluster drops",
                        Spelling.hint(key, type.fields().keySet())));
            }
            Optional<Diagnostic> below = unknownField(before.find(key), map.find(key), field, path + key + ".", at);
            if (below.isPresent()) {
                return below;
            }
        }
        return Optional.empty();
    }
}
