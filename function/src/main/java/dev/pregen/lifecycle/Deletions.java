package dev.pregen.lifecycle;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tells the user what a plan deletes, and why. */
public final class Deletions {
    private static final int MOST_NAMED = 10;

    private Deletions() {}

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
