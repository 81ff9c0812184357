package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about committed output, its ledger, and deletions. */
public enum OutputCode implements Code {
    OUT_OF_DATE(ERROR, "The output folder is not what a render would write."),
    CANNOT_WRITE(ERROR, "A file or folder cannot be written or removed."),
    PATH_OCCUPIED(ERROR, "A file that pregen did not write is where a generated one belongs."),
    DAMAGED_FILE(ERROR, "A generated file cannot be read, or two files hold the same generated object."),
    DAMAGED_LEDGER(ERROR, "The ledger cannot be read."),
    NEWER_LEDGER(ERROR, "A newer release of pregen wrote the ledger."),
    SECOND_LEDGER(ERROR, "The set has another ledger, so two renders would prune each other's files."),
    TOO_MANY_DELETIONS(ERROR, "The run would delete more objects than option maxDeletions allows."),
    SOURCE_DELETED(WARNING, "A clone's source was among the inputs earlier, and is gone."),
    HELD_BACK(WARNING, "A new rule skips triggers that are older than it, as in Kyverno."),
    RULE_FORGOTTEN(
            WARNING, "The ledger does not say what a deleted rule wanted for its targets, so they stay as orphans."),
    NAMESPACE_LEFT(WARNING, "A Namespace has left the inputs, but a rule still generates into it."),
    SET_RENAMED(WARNING, "A new set has the rules of another. If it was renamed, nothing prunes the old output."),
    ORPHAN_CLASHES(
            WARNING, "An orphaned Secret has the name of one that a cloned ExternalSecret or SealedSecret produces."),
    NOT_LISTED(WARNING, "A kustomization leaves out generated files, so kustomize and Flux would too."),
    UNSYNCHRONIZED_DIFFERS(
            NOTICE, "An unsynchronized target was edited or deleted, or its rule has changed. It stays as it is."),
    DELETED(NOTICE, "The run deletes these objects, for this reason."),
    NOT_A_MANIFEST(NOTICE, "The run deletes something, and these input files hold no manifest. One may be broken."),
    WAITING(NOTICE, "Another run is writing to the same folder.");

    private final Entry entry;

    OutputCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
