package dev.pregen.output;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.ObjectLists;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Ledger;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.lifecycle.Previous;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sorts the documents of a tree: this set's targets and ledger, the kustomizations, and what belongs to others. */
public final class OutputScan {
    final OutputTree tree;
    final String ledgerPath;

    private @Nullable Set<String> generatedFiles;

    final Set<String> filesOfOtherSets = new HashSet<>();
    final Set<String> handWrittenFiles = new HashSet<>();

    /** By their folder. */
    final Map<String, StoredDocument.Unmarked> kustomizations = new HashMap<>();

    StoredDocument.@Nullable Unmarked ledgerDocument;

    private final String set;
    private final List<StoredDocument> generated = new ArrayList<>();
    private final OwnTargets targets;
    private final Map<String, Set<String>> otherSets = new TreeMap<>();
    private final List<Resource> unmarked = new ArrayList<>();
    private final Map<ResourceId, String> foreign = new HashMap<>();
    private Optional<Ledger> ledger = Optional.empty();

    private OutputScan(OutputTree tree, String set) {
        this.tree = tree;
        this.set = set;
        this.targets = new OwnTargets(tree, set);
        this.ledgerPath = tree.folder() + Layout.ledger(set);
    }

    /** Throws a {@link Problem} if the ledger is damaged or misplaced. */
    public static OutputScan of(OutputTree tree, String set) {
        OutputScan scan = new OutputScan(tree, set);
        List<Diagnostic> problems = new ArrayList<>();
        for (StoredDocument document : tree.documents()) {
            try {
                if (document instanceof StoredDocument.Generated object) {
                    scan.sort(object);
                } else if (document instanceof StoredDocument.Unmarked other) {
                    scan.sort(other);
                } else {
                    scan.generated.add(document);
                    scan.targets.add(document);
                }
            } catch (Problem problem) {
                problems.addAll(problem.diagnostics());
            }
        }
        if (!problems.isEmpty()) {
            throw new Problem(problems);
        }
        return scan;
    }

    /** Whether a file has a generated object of any set. A new target may be added to such a file. */
    boolean isGeneratedFile(String path) {
        if (generatedFiles == null) {
            generatedFiles = generated.stream().map(StoredDocument::path).collect(Collectors.toSet());
        }
        return generatedFiles.contains(path);
    }

    public Previous previous() {
        return new Previous(targets, ledger, otherSets, unmarked, foreign);
    }

    private void sort(StoredDocument.Generated object) {
        if (!object.path().startsWith(tree.folder()) && !object.marks().isComplete()) {
            // Somebody put one of the annotations on an object of their own.
            return;
        }
        generated.add(object);
        if (tree.isInSubpackage(object)) {
            foreign.put(object.id(), "the subpackage that holds " + object.path());
        } else if (!object.marks().set().equals(set)) {
            foreign.put(object.id(), object.marks().owner());
            filesOfOtherSets.add(object.path());
        } else {
            targets.add(object);
        }
    }

    private void sort(StoredDocument.Unmarked document) {
        if (LedgerFormat.isLedger(document.root()) || document.path().equals(ledgerPath)) {
            if (!tree.isInSubpackage(document)) {
                readLedger(document);
            }
        } else if (Kustomizations.isPathOfOne(document.path())) {
            kustomizations.putIfAbsent(Layout.folderOf(document.path()), document);
        } else {
            for (Node object : ObjectLists.opened(document.root())) {
                Optional<Resource> resource = Resource.tryOf(object);
                if (resource.isPresent()) {
                    unmarked.add(resource.get());
                    handWrittenFiles.add(document.path());
                }
            }
        }
    }

    private void readLedger(StoredDocument.Unmarked document) {
        Node root = document.root();
        if (root.find("metadata", "name") instanceof Text other
                && !other.value().equals(set)) {
            if (document.path().equals(ledgerPath)) {
                throw LedgerFormat.damaged(root.at(), "it has the name of another set");
            }
            otherSets.put(
                    other.value(),
                    root.list("rules").stream()
                            .filter(rule -> !rule.isTrue("retired"))
                            .map(rule -> rule.text("rule"))
                            .collect(Collectors.toSet()));
            return;
        }
        if (ledgerDocument != null) {
            throw new Problem(
                    OutputCode.SECOND_LEDGER,
                    root.at(),
                    "set " + set + " has a second ledger at "
                            + ledgerDocument.root().at(),
                    "give each output its own set name, or its own folder");
        }
        ledger = Optional.of(LedgerFormat.read(root));
        ledgerDocument = document;
        String folder = Layout.folderOf(document.path());
        if (!document.path().isEmpty() && !folder.equals(tree.folder())) {
            throw Layout.ledgerElsewhere(root.at(), tree.nameOf(folder), tree.nameOf(tree.folder()));
        }
    }
}
