package dev.pregen.report.diff;

import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.report.Ansi;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.List;

/**
 * What is different about one object.
 *
 * @param rule the rule that gives it, or gave it
 * @param reason why it is deleted or kept, or ""
 * @param onlyMarks whether it is an update of nothing but the origin that pregen's marks name
 */
record ObjectDiff(Kind kind, ResourceId id, String rule, String reason, List<RedactedField> fields, boolean onlyMarks) {
    ObjectDiff(Kind kind, ResourceId id, String rule, String reason, List<RedactedField> fields) {
        this(kind, id, rule, reason, fields, false);
    }

    static ObjectDiff update(Change change, String reason, Mapping before, Mapping after, Redaction redaction) {
        List<RedactedField> fields = redaction.fields(change.id(), change.target(), before, after);
        if (!Marks.aloneDiffer(before, after)) {
            return new ObjectDiff(Kind.UPDATE, change.id(), change.rule(), reason, fields);
        }
        String earlier = Marks.of(before).orElseThrow().rule();
        String marks =
                "only pregen's marks change" + (earlier.equals(change.rule()) ? "" : "; the rule was " + earlier);
        return new ObjectDiff(Kind.UPDATE, change.id(), change.rule(), marks, fields, true);
    }

    /** The fields that a reviewer must see. */
    List<RedactedField> shown() {
        return onlyMarks ? List.of() : fields;
    }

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
                .with("onlyMarks", Node.of(onlyMarks))
                .with("fields", Sequence.of(fields, RedactedField::json));
    }
}
