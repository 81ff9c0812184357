package dev.pregen.report.diff;

import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Bool;
import java.util.function.UnaryOperator;

/** A difference as it may be shown. Its values are JSON, {@link Sensitive#HIDDEN}, or "" for an absent field. */
public record RedactedField(String path, String before, String after) {
    RedactedField reworded(UnaryOperator<String> change) {
        return new RedactedField(path, change.apply(before), change.apply(after));
    }

    public RedactedField hidden() {
        return reworded(value -> value.isEmpty() ? "" : Sensitive.HIDDEN);
    }

    public Mapping json() {
        Mapping.Builder json = Mapping.builder()
                .put("path", path)
                .put("change", before.isEmpty() ? "added" : after.isEmpty() ? "removed" : "changed");
        if (before.equals(Sensitive.HIDDEN) || after.equals(Sensitive.HIDDEN)) {
            return json.put("hidden", Bool.TRUE).build();
        }
        if (!before.isEmpty()) {
            json.put("before", Json.parse(before));
        }
        return (after.isEmpty() ? json : json.put("after", Json.parse(after))).build();
    }
}
