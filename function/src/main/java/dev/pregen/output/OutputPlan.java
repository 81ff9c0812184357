package dev.pregen.output;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Ledger;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.lifecycle.Plan;
import dev.pregen.render.RenderedTarget;
import dev.pregen.tree.FileNames;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The changes that bring a tree of files in step with a plan. A host writes them in this order: the objects, the
 * kustomization, and the ledger last, so that an interrupted run is safe to repeat.
 */
public final class OutputPlan {
    private final OutputScan scan;
    private final OutputTree tree;
    private final List<DocumentChange> objects = new ArrayList<>();
    private final List<DocumentChange> records = new ArrayList<>();

    /** The file of each generated object after the run. */
    private final List<String> files = new ArrayList<>();

    /** The kustomizations after the run, by their folder. */
    private final Map<String, Node> kustomizations = new HashMap<>();

    private OutputPlan(OutputScan scan) {
        this.scan = scan;
        this.tree = scan.tree;
        files.addAll(scan.filesOfOtherSets);
        scan.kustomizations.forEach((folder, document) -> kustomizations.put(folder, document.root()));
    }

    /** Throws a {@link Problem} if something that pregen did not write is in the way. */
    public static OutputPlan of(OutputScan scan, Plan plan, Options options) {
        OutputPlan output = new OutputPlan(scan);
        plan.changes().forEach(output::place);
        output.list(options.isOn(Option.KUSTOMIZATION));
        output.record(plan.ledger().orElseThrow());
        return output;
    }

    /** The changes to generated objects. */
    public List<DocumentChange> objects() {
        return objects;
    }

    /** The files that hold generated objects after the run. */
    public List<String> files() {
        return files.stream().distinct().toList();
    }

    /** The changes to the kustomization and the ledger, each of which is a whole file. */
    public List<DocumentChange> records() {
        return records;
    }

    private void place(Change change) {
        RenderedTarget written = change.written();
        Mapping remarked = change.remarked();
        if (change.before() instanceof StoredDocument.Generated old) {
            if (!change.remains()) {
                objects.add(new DocumentChange.Remove(old));
                return;
            }
            files.add(old.path());
            if (written == null && old.mustBeRewritten()) {
                throw new Problem(
                        OutputCode.DAMAGED_FILE,
                        old.at(),
                        "this file has Git's conflict markers, and is not synchronized, so either side may hold an edit",
                        "keep the side that you want, and render again");
            } else if (isSynchronized(change) && old.keepsSkipMarker()) {
                throw new Problem(
                        OutputCode.DAMAGED_FILE,
                        old.at(),
                        "this file has " + Scalars.ARGOCD_SKIP + ", so Argo CD would prune " + change.id(),
                        "remove the marker, since the object is synchronized");
            } else if (written != null) {
                objects.add(new DocumentChange.Replace(old, written::text));
            } else if (remarked != null) {
                objects.add(new DocumentChange.Remark(old, remarked));
            }
        } else if (written != null) {
            String path = tree.folder() + Layout.file(change.id());
            if (!scan.isGeneratedFile(path) && !tree.isEmptied(path)) {
                requireFree(path, change.id());
            }
            files.add(path);
            objects.add(new DocumentChange.Add(path, written::text));
        } else {
            requireDeleted(change.id());
        }
    }

    private static boolean isSynchronized(Change change) {
        RenderedTarget target = change.target();
        return target != null && target.rule().flags().synchronize();
    }

    /** An unsynchronized target counts as deleted on purpose only if no remnant of its file is left. */
    private void requireDeleted(ResourceId id) {
        String path = tree.folder() + Layout.file(id);
        if (tree.obstacle(path).equals(Optional.of(path)) && !scan.isGeneratedFile(path)) {
            throw new Problem(
                    OutputCode.DAMAGED_FILE,
                    Position.NONE,
                    tree.nameOf(path) + (tree.isEmptied(path) ? " is empty" : " holds no generated object")
                            + ", and should hold " + id,
                    "restore it from version control, since it is not synchronized and may have had edits;"
                            + " or, to delete the object, delete the file");
        }
    }

    private void requireFree(String path, Object wanted) {
        Optional<String> obstacle = tree.obstacle(path);
        if (obstacle.isPresent()) {
            throw Layout.occupied(tree.nameOf(obstacle.get()), wanted.toString());
        }
    }

    /** Once pregen has written the kustomization it keeps it current, asked or not: a stale one would hide files. */
    private void list(boolean wanted) {
        String path = tree.folder() + Kustomizations.FILE_NAME;
        StoredDocument.Unmarked old = scan.kustomizations.get(tree.folder());
        boolean ours = old != null && old.path().equals(path) && Kustomizations.isOurs(old.root());
        if (!ours && !wanted) {
            return;
        }
        Mapping listing = Kustomizations.listing(inFolder(files)
                .map(file -> file.substring(tree.folder().length()))
                .toList());
        if (old != null && ours) {
            // A host may add to the metadata.
            if (old.mustBeRewritten()
                    || !old.root().mapping().without("metadata").equals(listing.without("metadata"))) {
                records.add(new DocumentChange.Replace(old, () -> Yaml.write(listing)));
            }
        } else {
            FileNames.KUSTOMIZATION.forEach(name -> requireFree(tree.folder() + name, "the kustomization"));
            records.add(new DocumentChange.Add(path, () -> Yaml.write(listing)));
        }
        kustomizations.put(tree.folder(), listing);
    }

    private Stream<String> inFolder(Collection<String> paths) {
        return paths.stream().distinct().filter(path -> path.startsWith(tree.folder()));
    }

    private void record(Ledger ledger) {
        StoredDocument.Unmarked old = scan.ledgerDocument;
        if (old == null) {
            requireFree(scan.ledgerPath, "the ledger");
            records.add(new DocumentChange.Add(scan.ledgerPath, () -> LedgerFormat.write(ledger)));
        } else if (old.mustBeRewritten()
                // Without this annotation, kustomize and kpt would apply the ledger.
                || Resource.tryOf(old.root()).filter(Resource::isLocalConfig).isEmpty()
                || !scan.previous().ledger().equals(Optional.of(ledger))) {
            records.add(new DocumentChange.Replace(old, () -> LedgerFormat.write(ledger)));
        }
    }

    /** Warns of each kustomization in the tree that would leave generated files out. */
    public List<Diagnostic> unlisted() {
        return kustomizations.isEmpty()
                ? List.of()
                : Kustomizations.leftOut(kustomizations, mustBeListed(), tree::nameOf);
    }

    /**
     * As {@link #unlisted()}, with one more kustomization in a folder above the tree.
     *
     * @param name what messages call that folder
     * @param prefix the path from that folder to the tree, ending in a slash
     */
    public List<Diagnostic> unlisted(Node above, String name, String prefix) {
        Map<String, Node> all = new HashMap<>(Map.of("", above));
        kustomizations.forEach((folder, kustomization) -> all.put(prefix + folder, kustomization));

        return Kustomizations.leftOut(
                all,
                mustBeListed().stream().map(path -> prefix + path).toList(),
                path -> path.startsWith(prefix) ? tree.nameOf(path.substring(prefix.length())) : name);
    }

    /** Our own kustomization lists only generated files, so it hides the hand-written ones beside them. */
    private List<String> mustBeListed() {
        boolean ours = Kustomizations.isOurs(kustomizations.getOrDefault(tree.folder(), Null.NULL));
        return Stream.concat(files.stream().distinct(), ours ? inFolder(scan.handWrittenFiles) : Stream.empty())
                .toList();
    }
}
