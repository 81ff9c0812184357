package dev.pregen.lifecycle;

import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells the user what a plan deletes, and why. */
public final class Deletions {
    static final int MOST_NAMED = 10;

    private Deletions() {}

    /** An error if there are more deletions than option maxDeletions allows. */
    public static Optional<Diagnostic> tooMany(List<String> deletions, Options options) {
        return deletions.size() <= options.maxDeletions()
                ? Optional.empty()
                : Optional.of(Diagnostic.of(
                                OutputCode.TOO_MANY_DELETIONS,
                                Position.NONE,
                                "the change would delete " + deletions.size() + ", and maxDeletions is "
                                        + options.maxDeletions() + ":",
                                "check that the inputs are complete; pregen diff --max-deletions " + deletions.size()
                                        + " lists them all. If they are meant, raise the limit")
                        .listing(deletions, PlanReview.EXAMPLES));
    }

    /**
     * One notice for each rule and reason.
     *
     * @param done whether the plan was carried out
     */
    public static List<Diagnostic> notices(Plan plan, boolean done) {
        if (plan.count(Change.Action.DELETE) == 0) {
            return List.of();
        }
        Map<List<String>, List<String>> groups = new LinkedHashMap<>();
        for (Change change : plan.deletions()) {
            groups.computeIfAbsent(List.of(change.rule(), change.reason()), group -> new ArrayList<>())
                    .add(change.id().toString());
        }
        List<Diagnostic> notices = new ArrayList<>();
        groups.forEach((group, objects) -> notices.add(Diagnostic.of(
                        OutputCode.DELETED,
                        Position.NONE,
                        (done ? "deleted " : "would delete ") + objects.size() + ": " + group.get(1),
                        "")
                .about(group.get(0))
                .listing(objects, MOST_NAMED)));
        return notices;
    }
}
