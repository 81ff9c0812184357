package dev.pregen.report.rbac;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.report.Report;
import java.util.List;

/** What {@code pregen rbac} prints. */
public interface AccessReport extends Report {
    /** False if a check found something that is refused, or that it could not decide. */
    boolean passed();

    /** What the inputs did not tell, so that the report may be incomplete. */
    List<Diagnostic> remarks();
}
