package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about committed output, its ledger, and deletions. */
public enum OutputCode implements Code {
    OUT_OF_DATE(ERROR, "The output folder is not what a render would write."),
    CANNOT_WRITE(ERROR, "A file or folder cannot be written or removed."),
    PATH_OCCUPIED(ERROR, "Another file is where a generated one belongs."),
    DAMAGED_FILE(ERROR, "A generated file is empty, unreadable, duplicated, or hidden from Argo CD."),
    DAMAGED_LEDGER(ERROR, "The ledger cannot be read."),
    NEWER_LEDGER(ERROR, "A newer release of pregen wrote the ledger."),
    SECOND_LEDGER(ERROR, "The set has another ledger, so two renders would prune each other's files."),
    TOO_MANY_DELETIONS(ERROR, "The deletions would exceed option maxDeletions."),
    REQUIREMENT_UNMET(ERROR, "A Namespace fails a requirement, or a requirement selects none."),
    RULE_EMPTIED(WARNING, "A rule now gives nothing, so its targets would be deleted."),
    ORPHANED(WARNING, "A rule is gone. Allowing this keeps its targets; option pruneOrphans deletes them."),
    NAMESPACE_STAYS(WARNING, "A trigger would lose its targets, though it may stay in the cluster."),
    MARKED_INPUT(WARNING, "An input outside the output bears pregen's marks, so it triggers nothing."),
    NO_RESOURCES(WARNING, "The inputs hold no resource."),
    ORPHANS(NOTICE, "These generated objects stay, though no rule gives them."),

    SOURCE_DELETED(
            WARNING,
            "A clone's source is gone. It is a notice if the rule has no clone to lose, or gives nothing at all."),
    HELD_BACK(NOTICE, "A new rule skips older triggers, as generateExisting: false asks."),
    NAMESPACE_LEFT(WARNING, "A Namespace has left the inputs, but a rule still generates into it."),
    SET_RENAMED(WARNING, "The output holds objects of a renamed or removed set, which nothing prunes."),
    ORPHAN_CLASHES(WARNING, "A cloned ExternalSecret or SealedSecret would produce an orphaned Secret's name."),
    NOT_LISTED(WARNING, "A kustomization leaves out generated files."),
    UNSYNCHRONIZED_DIFFERS(NOTICE, "An unsynchronized target's file is gone, and counts as deleted on purpose."),
    DELETED(NOTICE, "The run deletes these objects."),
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
    public String acceptance() {
        return switch (this) {
            case RULE_EMPTIED, NAMESPACE_STAYS -> "to delete them";
            case ORPHANED -> "to keep them";
            default -> Code.super.acceptance();
        };
    }
}
