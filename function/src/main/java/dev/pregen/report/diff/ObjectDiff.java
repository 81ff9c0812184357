package dev.pregen.report.diff;

import dev.pregen.krm.ResourceId;
import dev.pregen.report.Ansi;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import java.util.List;

/**
 * What is different about one object.
 *
 * @param rule the rule that gives it, or gave it
 * @param reason why it is deleted or kept, or ""
 */
record ObjectDiff(Kind kind, ResourceId id, String rule, String reason, List<RedactedField> fields) {
    /** The first four are what a render would do; the others say how it compares with a dump. */
    enum Kind {
        CREATE("create", "to create", '+', Ansi.Tone.GOOD),
        UPDATE("update", "to update", '~', Ansi.Tone.NOTABLE),
        DELETE("delete", "to delete", '-', Ansi.Tone.BAD),
        RELEASE("release", "to release", '!', Ansi.Tone.NOTABLE),
        MISSING("missing", "missing", '+', Ansi.Tone.GOOD),
        DIFFERENT("different", "different", '~', Ansi.Tone.NOTABLE),
        EXTRA("extra", "extra", '-', Ansi.Tone.BAD);

        final String word;
        final String counted;
        final char sign;
        final Ansi.Tone tone;

        Kind(String word, String counted, char sign, Ansi.Tone tone) {
            this.word = word;
            this.counted = counted;
            this.sign = sign;
            this.tone = tone;
        }
    }

    Mapping json() {
        return Mapping.of("action", kind.word)
                .with("id", id.key())
                .with("rule", rule)
                .with("reason", reason)
                .with("fields", Sequence.of(fields, RedactedField::json));
    }
}
