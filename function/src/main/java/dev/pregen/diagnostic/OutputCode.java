package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about committed output, its ledger, and deletions. */
public enum OutputCode implements Code {
    OUT_OF_DATE(ERROR, "The output folder is not what a render would write."),
    CANNOT_WRITE(ERROR, "A file or folder cannot be written or removed."),
    PATH_OCCUPIED(ERROR, "A file that pregen did not write is where a generated one belongs."),
    DAMAGED_FILE(ERROR, "A generated file is empty or cannot be read, or two files hold the same generated object."),
    DAMAGED_LEDGER(ERROR, "The ledger cannot be read."),
    NEWER_LEDGER(ERROR, "A newer release of pregen wrote the ledger."),
    SECOND_LEDGER(ERROR, "The set has another ledger, so two renders would prune each other's files."),
    TOO_MANY_DELETIONS(ERROR, "The run would delete more objects than option maxDeletions allows."),
    POLICY_NOT_RUN(
            WARNING,
            "A target would be deleted because its policy is among the resources or the context, where it does not run. A shell glob after --policy does that."),
    MATCHES_UNKNOWN_KIND(
            WARNING,
            "A target would be deleted because its rule now matches a kind that is not built in, and has no CRD or object among the inputs."),
    TRIGGER_HAS_MARKS(
            WARNING, "A target would be deleted because its trigger bears pregen's marks, and so was set aside."),
    INCOMPLETE_LIST(
            WARNING,
            "A target would be deleted by a rule that listed Secrets, while one exists only as an ExternalSecret or a SealedSecret."),
    MARKED_INPUT(
            WARNING,
            "A resource that a rule would match bears pregen's marks, though it is not in the output. It triggers no rule."),
    NO_RESOURCES(WARNING, "The inputs hold no resource, as when the command that wrote them failed."),
    ORPHANS(NOTICE, "These generated objects stay, though no rule gives them. Option pruneOrphans deletes them."),

    SOURCE_DELETED(
            WARNING,
            "A clone's source was among the inputs earlier, and is gone. After the run that deletes its clones, this is only a notice."),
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
    WAITING(NOTICE, "Another run is writing to the same folder.");

    private final Entry entry;

    OutputCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }

    @Override
    public boolean isRefusal() {
        return this == POLICY_NOT_RUN
                || this == MATCHES_UNKNOWN_KIND
                || this == TRIGGER_HAS_MARKS
                || this == INCOMPLETE_LIST;
    }
}
