package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about committed output, its ledger, and deletions. */
public enum OutputCode implements Code {
    OUT_OF_DATE(ERROR, "The output folder is not what a render would write."),
    CANNOT_WRITE(ERROR, "A file or folder cannot be written or removed."),
    PATH_OCCUPIED(ERROR, "A file that pregen did not write is where a generated one belongs."),
    DAMAGED_FILE(
            ERROR,
            "A generated file is empty, unreadable or hidden from Argo CD, or two files hold the same generated object."),
    DAMAGED_LEDGER(ERROR, "The ledger cannot be read."),
    NEWER_LEDGER(ERROR, "A newer release of pregen wrote the ledger."),
    SECOND_LEDGER(ERROR, "The set has another ledger, so two renders would prune each other's files."),
    TOO_MANY_DELETIONS(ERROR, "The run would delete more objects than option maxDeletions allows."),
    REQUIREMENT_UNMET(ERROR, "A Namespace lacks what the PolicySet requires, or a requirement selects no Namespace."),
    RULE_EMPTIED(
            WARNING,
            "A rule now gives nothing, so its targets would be deleted. Most slips in a policy or a path end here."),
    ORPHANED(
            WARNING,
            "A rule is gone, and nothing says whether its targets go with it. Allowing this keeps them, and option pruneOrphans deletes them."),
    NAMESPACE_STAYS(
            WARNING, "A Namespace or another trigger would lose its targets, though it may stay in the cluster."),
    MARKED_INPUT(
            WARNING,
            "A resource that a rule would match bears pregen's marks, though it is not in the output. It triggers no rule."),
    NO_RESOURCES(WARNING, "The inputs hold no resource, as when the command that wrote them failed."),
    ORPHANS(NOTICE, "These generated objects stay, though no rule gives them. Option pruneOrphans deletes them."),

    SOURCE_DELETED(
            WARNING,
            "A rule names a clone source that was among the inputs earlier, and is gone. If the rule has no clone left to lose, or gives nothing at all, this is a notice."),
    HELD_BACK(NOTICE, "A new rule skips the triggers that are older than it, as generateExisting: false asks."),
    NAMESPACE_LEFT(WARNING, "A Namespace has left the inputs, but a rule still generates into it."),
    SET_RENAMED(
            WARNING,
            "The output holds the objects of a set that seems to be renamed or removed, so nothing prunes them."),
    ORPHAN_CLASHES(
            WARNING, "An orphaned Secret has the name of one that a cloned ExternalSecret or SealedSecret produces."),
    NOT_LISTED(WARNING, "A kustomization leaves out generated files, so kustomize and Flux would too."),
    UNSYNCHRONIZED_DIFFERS(
            NOTICE, "The file of an unsynchronized target is gone, and from now on counts as deleted on purpose."),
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
    public String acceptance() {
        return switch (this) {
            case RULE_EMPTIED, NAMESPACE_STAYS -> "to delete them";
            case ORPHANED -> "to keep them";
            default -> Code.super.acceptance();
        };
    }
}
