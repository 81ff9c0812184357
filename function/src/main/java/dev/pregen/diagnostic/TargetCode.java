package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about generated objects, clones and Secrets. */
public enum TargetCode implements Code {
    INVALID_TARGET(ERROR, "An API server would refuse a generated object."),
    MISSPELT_TARGET_FIELD(ERROR, "A generated object has an unknown field that is very like a known one."),
    UNKNOWN_TARGET_FIELD(WARNING, "A generated object has a field that its schema lacks. A newer cluster may know it."),
    UNKNOWN_TARGET_KIND(WARNING, "A generated object has no CRD, and its kind or group is very like a known one."),
    UNKNOWN_TARGET_VERSION(
            WARNING,
            "A generated object has an apiVersion that a stock Kubernetes 1.34 does not serve, and another cluster may."),
    CRD_RULE_SKIPPED(
            NOTICE,
            "pregen leaves a check to the server: a CRD's rule that it cannot run, or a null whose CRD it lacks."),
    IMMUTABLE_FIELD(WARNING, "An update changes a field that an API server does not let change."),
    CONFLICTING_TARGETS(ERROR, "Two rules or triggers give the same object with different content."),
    OWNED_ELSEWHERE(ERROR, "Another set or package generated this object."),
    OVERWRITES_HAND_WRITTEN(
            ERROR, "A rule gives an object that is also written by hand, and Kyverno would overwrite it."),
    HAND_WRITTEN_STAYS(
            WARNING,
            "A rule gives an object that is also written by hand, and the hand-written one stays. For an unsynchronized rule this is a notice."),
    RULE_CYCLE(ERROR, "Rules trigger each other without end."),
    SOURCE_MISSING(ERROR, "A clone's source is not among the inputs, and never was."),
    UNDECRYPTABLE_CLONE(ERROR, "A copy of an encrypted value could not be decrypted where it would land."),
    NOT_DECRYPTED(WARNING, "A generated object is encrypted with SOPS, and its applier does not decrypt."),
    WRAPPER_LACKS_STORE(
            WARNING, "A cloned ExternalSecret needs a store, generator or template that its new namespace lacks."),
    LIST_LACKS_SECRET(
            WARNING, "A rule lists Secrets, and one of them exists only as an ExternalSecret or a SealedSecret."),
    PLAINTEXT_SECRET(
            WARNING,
            "A generated object holds a Secret's value in plain text. Option plaintextSecrets decides what happens."),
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
