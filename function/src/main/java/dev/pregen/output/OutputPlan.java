package dev.pregen.output;

import static java.util.Objects.requireNonNull;

import dev.pregen.host.folder.FolderScan;
import dev.pregen.host.folder.StoredFile;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Ledger;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.lifecycle.Plan;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Turns a plan into changes to files, in the order that makes an interrupted run safe to repeat. */
public final class OutputPlan {
    public final List<FileChange> changes = new ArrayList<>();

    /** The files that hold a generated object after the run. */
    public final SortedSet<String> files = new TreeSet<>();

    /** The folder's kustomizations after the run. */
    public final Map<String, Node> kustomizations;

    private final FolderScan scan;
    private final SortedMap<String, Map<Integer, Change>> edits = new TreeMap<>();
    private final SortedMap<String, List<RenderedTarget>> additions = new TreeMap<>();

    /** Throws a {@link Problem} if something that pregen did not write is in the way. */
    public OutputPlan(FolderScan scan, Plan plan, boolean kustomization) {
        this.scan = scan;
        this.kustomizations = new HashMap<>(scan.kustomizations);
        files.addAll(scan.ofOtherSets);
        plan.changes().forEach(this::place);
        additions.forEach(this::create);
        edits.forEach(this::edit);
        // New files come before deletions, so that no moment lacks both the old and the new.
        changes.sort(Comparator.comparing(change -> change.content().isEmpty()));
        list(kustomization);
        record(plan.ledger().orElseThrow());
    }

    private void place(Change change) {
        RenderedTarget written = change.written();
        if (change.before() instanceof StoredFile.Stored stored) {
            if (change.remains()) {
                files.add(stored.file().path());
            }
            if (written != null || change.remarked() != null || !change.remains()) {
                edits.computeIfAbsent(stored.file().path(), path -> new HashMap<>())
                        .put(stored.index(), change);
            }
        } else if (written != null) {
            String path = Layout.file(change.id());
            files.add(path);
            additions.computeIfAbsent(path, key -> new ArrayList<>(1)).add(written);
        }
    }

    private void create(String path, List<RenderedTarget> targets) {
        if (scan.generated.containsKey(path)) {
            edits.putIfAbsent(path, Map.of());
            return;
        }
        String folder = path.substring(0, path.indexOf('/'));
        if (scan.entries.containsKey(path) || !scan.entries.getOrDefault(folder, true)) {
            throw Layout.occupied(
                    scan.nameOf(scan.entries.containsKey(path) ? path : folder),
                    targets.get(0).id().toString());
        }
        changes.add(new FileChange(
                path,
                false,
                Optional.of(() -> targets.stream().map(RenderedTarget::text).collect(Collectors.joining("---\n")))));
    }

    private void edit(String path, Map<Integer, Change> edited) {
        Optional<String> text =
                requireNonNull(scan.generated.get(path)).after(edited, additions.getOrDefault(path, List.of()));
        changes.add(
                text.isPresent()
                        ? FileChange.writing(path, true, text.get())
                        : new FileChange(path, true, Optional.empty()));
    }

    /** Once pregen has written the kustomization it keeps it current, asked or not: a stale one would hide files. */
    private void list(boolean wanted) {
        Node existing = scan.kustomizations.get("");
        boolean ours = existing != null
                && Kustomizations.isOurs(existing)
                && scan.entries.containsKey(Kustomizations.FILE_NAME);
        if (!wanted && !ours) {
            return;
        }
        for (String name : Kustomizations.FILE_NAMES) {
            if (!ours && scan.entries.containsKey(name)) {
                throw Layout.occupied(scan.nameOf(name), "the kustomization");
            }
        }
        Mapping listing = Kustomizations.listing(files);
        kustomizations.put("", listing);
        if (!listing.equals(existing)) {
            changes.add(FileChange.writing(Kustomizations.FILE_NAME, ours, Yaml.write(listing)));
        }
    }

    private void record(Ledger ledger) {
        if (scan.ledger == null && scan.entries.containsKey(scan.ledgerPath)) {
            throw Layout.occupied(scan.nameOf(scan.ledgerPath), "the ledger");
        }
        if (!scan.previous.ledger().equals(Optional.of(ledger))) {
            changes.add(FileChange.writing(scan.ledgerPath, scan.ledger != null, LedgerFormat.write(ledger)));
        }
    }
}
