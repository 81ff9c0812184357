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
     * One notice for each rule and reason. A file that was passed over may be a broken manifest, so those come next.
     *
     * @param done whether the plan was carried out
     * @param passedOver the files among the inputs in which no manifest was found, or whose extension is misspelt
     */
    public static List<Diagnostic> notices(Plan plan, boolean done, List<String> passedOver) {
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
        if (!passedOver.isEmpty()) {
            notices.add(Diagnostic.of(
                            OutputCode.NOT_A_MANIFEST,
                            Position.NONE,
                            "these input files were passed over, since they hold no manifest or do not end in .yaml, .yml or .json",
                            "if one should hold a trigger or a policy, restore it and render again")
                    .listing(passedOver, MOST_NAMED));
        }
        return notices;
    }
}
