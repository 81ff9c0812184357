package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about the commands audit, explain, diff, rbac and test. */
public enum ReportCode implements Code {
    NO_SUCH_SUBJECT(ERROR, "The rule or the trigger that was asked about does not exist."),
    WOULD_FAIL(NOTICE, "A rule that is held back would fail for this trigger."),
    ONLY_FILES_CHANGE(NOTICE, "No object changes, but a render would touch a file, such as the ledger."),
    NOT_COMPARED(
            WARNING,
            "The dump lacks a kind, so its objects were not compared. It is a notice if the dump only does not tell what is synchronized."),
    ENCRYPTED_NOT_COMPARED(NOTICE, "Values that SOPS has encrypted were not compared, only their keys."),
    OTHER_SETS(NOTICE, "The dump has objects of other sets, which do not count."),
    NOT_JUDGED(WARNING, "An audit cannot see a part of a cluster, or cannot run a validate policy offline."),
    VALIDATE_NOT_RUN(NOTICE, "A render does not run validate policies. pregen audit does."),
    RBAC_INCOMPLETE(
            WARNING, "The inputs do not tell all the permissions that are needed, or all that the account has."),
    STOCK_KYVERNO(
            NOTICE, "Kyverno's own roles are not among the inputs, so the check assumes those of its Helm chart."),
    NOT_CONVERTED(
            ERROR, "A rule has no exact form in CEL, or its conversion gave another result. It is not rewritten."),
    UNPROVEN(NOTICE, "A rule is converted, but gave no object for your resources, so they could not prove it equal."),
    NOTHING_TESTED(WARNING, "No test file has a result for a generate rule, so nothing was tested."),
    INVALID_TEST(ERROR, "A test file has a mistake, or needs something that pregen test does not support.");

    private final Entry entry;

    ReportCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
