package dev.pregen.report.explain;

import dev.pregen.admission.Mutation;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.report.diff.RedactedField;
import dev.pregen.report.diff.Redaction;
import dev.pregen.rule.MutateRule;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fields that one mutate rule changed in one object, as they may be shown. */
record ExplainedMutation(MutateRule rule, ResourceId object, List<RedactedField> fields) {
    private static final Pattern WORD = Pattern.compile("[^.\\[\\]\"]+");

    static ExplainedMutation of(Mutation mutation, Redaction redaction) {
        return new ExplainedMutation(
                mutation.rule(),
                mutation.object(),
                redaction.fields(mutation.object(), null, mutation.before(), mutation.after()).stream()
                        .map(field -> mutation.sensitive() ? hidden(field, mutation.policy()) : field)
                        .toList());
    }

    /** A key can be computed from a Secret too. One that the policy spells out is not. */
    private static RedactedField hidden(RedactedField field, Resource document) {
        String policy = Json.write(document.body().find("spec"));
        String path = WORD.matcher(field.path())
                .replaceAll(word ->
                        Matcher.quoteReplacement(policy.contains(word.group()) ? word.group() : Sensitive.HIDDEN));
        return new RedactedField(path, field.before(), field.after()).hidden();
    }

    /** A heading, and a line for each field. */
    String text() {
        StringBuilder out = new StringBuilder(object + ", by " + rule.id() + " (" + rule.at() + ")");
        for (RedactedField field : fields) {
            out.append("\n  ").append(field.path()).append(": ");
            if (field.after().isEmpty()) {
                out.append("removed");
            } else {
                out.append(field.before().isEmpty() ? "added as " : field.before() + " -> ")
                        .append(field.after());
            }
        }
        return out.toString();
    }

    Mapping json() {
        return Mapping.of("rule", rule.id())
                .with("object", object.key())
                .with("fields", Sequence.of(fields, RedactedField::json));
    }
}
