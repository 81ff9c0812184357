package dev.pregen.output;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Previous;
import dev.pregen.lifecycle.PreviousTarget;
import dev.pregen.render.RenderedTarget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Indexes what one set generated in a tree. It waits for the new targets, whose bytes tell what most files hold. */
final class OwnTargets implements Previous.Targets {
    private final OutputTree tree;
    private final String set;
    private final List<StoredDocument> waiting = new ArrayList<>();
    private final Map<ResourceId, PreviousTarget> targets = new HashMap<>();
    private final List<Diagnostic> problems = new ArrayList<>();

    OwnTargets(OutputTree tree, String set) {
        this.tree = tree;
        this.set = set;
    }

    void add(StoredDocument document) {
        waiting.add(document);
    }

    @Override
    public Map<ResourceId, PreviousTarget> byId(List<RenderedTarget> rendered) {
        Map<String, RenderedTarget> byFile = new HashMap<>();
        if (waiting.stream().anyMatch(StoredDocument.Unread.class::isInstance)) {
            rendered.forEach(target -> byFile.put(tree.folder() + Layout.file(target.id()), target));
        }
        for (StoredDocument document : waiting) {
            try {
                index(
                        document instanceof StoredDocument.Unread file
                                ? file.read(byFile.get(file.path()), set)
                                : (StoredDocument.Generated) document);
            } catch (Problem problem) {
                problems.addAll(problem.diagnostics());
            }
        }
        waiting.clear();
        if (!problems.isEmpty()) {
            throw new Problem(problems);
        }
        return targets;
    }

    private void index(PreviousTarget object) {
        PreviousTarget twin = targets.putIfAbsent(object.id(), object);
        if (twin != null) {
            throw new Problem(
                    OutputCode.DAMAGED_FILE,
                    object.at(),
                    "the generated " + object.id() + " is also at " + twin.at(),
                    "keep the one at " + tree.nameOf(tree.folder() + Layout.file(object.id()))
                            + ", or whichever has your edits");
        }
    }
}
