package dev.pregen.report;

import dev.pregen.krm.Sensitive;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Bool;
import java.util.function.UnaryOperator;

/** A difference as it may be shown. Its values are JSON, {@link Sensitive#HIDDEN}, or "" for an absent field. */
record Field(String path, String before, String after) {
    Field reworded(UnaryOperator<String> change) {
        return new Field(path, change.apply(before), change.apply(after));
    }

    Field hidden() {
        return reworded(value -> value.isEmpty() ? "" : Sensitive.HIDDEN);
    }

    Mapping json() {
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
