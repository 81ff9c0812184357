package dev.pregen.suite;

import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Run;
import dev.pregen.render.Applier;
import dev.pregen.render.Clones;
import dev.pregen.render.RenderedTarget;
import dev.pregen.report.diff.RedactedField;
import dev.pregen.report.diff.Redaction;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.TreeEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compares targets with a suite's expected objects as kyverno test does: without marks, nulls and empty collections. */
final class Expectation {
    private Expectation() {}

    static List<String> mismatches(List<Resource> expected, List<RenderedTarget> targets, Run run) {
        if (targets.isEmpty() && !expected.isEmpty()) {
            return List.of("the rule applies, but generated nothing");
        }
        Redaction redaction = new Redaction(run.result());
        List<String> mismatches = new ArrayList<>();
        for (RenderedTarget target : targets) {
            Optional<Resource> twin = expected.stream()
                    .filter(object -> object.id().equals(target.id()))
                    .findFirst();
            if (twin.isEmpty()) {
                mismatches.add(target.id() + " was generated, but is not expected");
                continue;
            }
            boolean clone = target.origin().source() != null;
            for (RedactedField field : redaction.fields(
                    target.id(), target, tidy(twin.get(), clone), tidy(Resource.of(target.tree()), clone))) {
                mismatches.add(target.id() + ": " + field.path() + " is " + orAbsent(field.after()) + ", expected "
                        + orAbsent(field.before()));
            }
        }
        return mismatches;
    }

    private static String orAbsent(String value) {
        return value.isEmpty() ? "absent" : value;
    }

    /** Kyverno's clones keep fields that pregen's drop, such as finalizers, so both sides of a clone lose them here. */
    private static Mapping tidy(Resource object, boolean clone) {
        Resource stored = Resource.of(Applier.release(object.stored()));
        Mapping bare = TreeEdits.edit(
                Marks.strip(clone ? Clones.clean(stored) : stored.body()),
                "metadata",
                metadata -> metadata.without("namespace"));
        return TreeEdits.prune(
                        bare,
                        (key, value) -> value instanceof Null
                                || value.equals(Mapping.empty())
                                || (value instanceof Sequence list
                                        && list.items().isEmpty()))
                .mapping();
    }
}
