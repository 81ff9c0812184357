package dev.pregen.report;

import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import java.util.List;

/**
 * What is different about one object.
 *
 * @param rule the rule that gives it, or gave it
 * @param reason why it is deleted or kept, or ""
 */
record Difference(Kind kind, ResourceId id, String rule, String reason, List<Field> fields) {
    /** The first three are what a render would do; the others say how it compares with a dump. */
    enum Kind {
        CREATE("create", "to create", '+', Ink.Tone.GOOD),
        UPDATE("update", "to update", '~', Ink.Tone.NOTABLE),
        DELETE("delete", "to delete", '-', Ink.Tone.BAD),
        MISSING("missing", "missing", '+', Ink.Tone.GOOD),
        DIFFERENT("different", "different", '~', Ink.Tone.NOTABLE),
        EXTRA("extra", "extra", '-', Ink.Tone.BAD);

        final String word;
        final String counted;
        final char sign;
        final Ink.Tone tone;

        Kind(String word, String counted, char sign, Ink.Tone tone) {
            this.word = word;
            this.counted = counted;
            this.sign = sign;
            this.tone = tone;
        }
    }

    Mapping json() {
        return Mapping.builder()
                .put("action", kind.word)
                .put("id", id.key())
                .put("rule", rule)
                .put("reason", reason)
                .put("fields", Sequence.of(fields.stream().map(Field::json).toList()))
                .build();
    }
}
