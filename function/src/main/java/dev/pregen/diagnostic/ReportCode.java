package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about the commands audit, explain, diff, rbac and test. */
public enum ReportCode implements Code {
    NO_SUCH_SUBJECT(ERROR, "The named rule or trigger does not exist."),
    WOULD_FAIL(NOTICE, "A rule that is held back would fail for this trigger."),
    ONLY_FILES_CHANGE(NOTICE, "A file, such as the ledger, would change, but no object."),
    NOT_COMPARED(WARNING, "The dump lacks a kind. It is a notice if the dump only does not tell what is synchronized."),
    ENCRYPTED_NOT_COMPARED(NOTICE, "Only the keys of SOPS values were compared."),
    OTHER_SETS(NOTICE, "The dump has objects of other sets, which do not count."),
    NOT_JUDGED(WARNING, "An audit cannot see part of a cluster, or run a validate policy."),
    VALIDATE_NOT_RUN(NOTICE, "A render does not run validate policies. pregen audit does."),
    RBAC_INCOMPLETE(WARNING, "The inputs do not tell all permissions needed or held."),
    STOCK_KYVERNO(NOTICE, "The check assumes the roles of Kyverno's Helm chart."),
    NOT_CONVERTED(ERROR, "A rule has no exact form in CEL, or its conversion gave another result."),
    UNPROVEN(NOTICE, "A converted rule gave no object for your resources, so nothing proves it equal."),
    NOTHING_TESTED(WARNING, "No test has a result for a generate rule."),
    INVALID_TEST(ERROR, "A test file has a mistake, or needs something unsupported.");

    private final Entry entry;

    ReportCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
