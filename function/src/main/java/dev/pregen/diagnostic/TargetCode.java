package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about generated objects, clones and Secrets. */
public enum TargetCode implements Code {
    INVALID_TARGET(ERROR, "An API server would refuse a generated object."),
    MISSPELT_TARGET_FIELD(ERROR, "A target's field looks misspelt."),
    UNKNOWN_TARGET_FIELD(WARNING, "A target has a field that only a newer cluster may know."),
    UNKNOWN_TARGET_KIND(WARNING, "A target has no CRD, and its kind or group looks misspelt."),
    UNKNOWN_TARGET_VERSION(WARNING, "A stock Kubernetes 1.34 does not serve a target's apiVersion."),
    CRD_RULE_SKIPPED(NOTICE, "A check of a custom kind is left to the server."),
    IMMUTABLE_FIELD(WARNING, "An update changes an immutable field."),
    CONFLICTING_TARGETS(ERROR, "Two rules or triggers give one object different content."),
    OWNED_ELSEWHERE(ERROR, "Another set or package generated this object."),
    OVERWRITES_HAND_WRITTEN(ERROR, "A rule would overwrite a hand-written object."),
    HAND_WRITTEN_STAYS(
            WARNING, "A hand-written object stays in place of a target. For an unsynchronized rule this is a notice."),
    RULE_CYCLE(ERROR, "Rules trigger each other without end."),
    SOURCE_MISSING(ERROR, "A clone's source is not among the inputs, and never was."),
    UNDECRYPTABLE_CLONE(ERROR, "A copy of an encrypted value could not be decrypted."),
    NOT_DECRYPTED(WARNING, "A target is encrypted with SOPS, and its applier does not decrypt."),
    WRAPPER_LACKS_STORE(WARNING, "A cloned ExternalSecret's namespace lacks its store, generator or template."),
    LIST_LACKS_SECRET(WARNING, "A list of Secrets lacks one that an ExternalSecret or SealedSecret produces."),
    PLAINTEXT_SECRET(WARNING, "A target holds a Secret's value in plain text."),
    SOPS_MAC(NOTICE, "The sops command needs --ignore-mac to decrypt a clone.");

    private final Entry entry;

    TargetCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
