package dev.pregen.pipeline;

import dev.pregen.check.Result;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.lifecycle.Plan;
import dev.pregen.require.Compliance;
import java.util.ArrayList;
import java.util.List;

/**
 * A finished run. If it {@link #failed}, the plan shows how far it got, and must not be carried out.
 *
 * @param diagnostics with the severity that the options strict and allow give them
 * @param byTrigger the same again, one for each trigger; what is still marked in them may be revealed
 * @param compliance one for each requirement; none if an error kept them from being judged
 */
public record Run(
        Result result, List<Diagnostic> diagnostics, List<Diagnostic> byTrigger, List<Compliance> compliance) {
    /** This run among those of all clusters. It fails for a requirement that they share, and that selects nothing. */
    public Run among(List<Compliance> fleet) {
        List<Diagnostic> all = new ArrayList<>(diagnostics);
        for (Compliance own : compliance) {
            if (own.requirement().runs() > 1 && own.isIdleAmong(fleet)) {
                all.add(own.idle());
            }
        }
        return new Run(result, List.copyOf(all), byTrigger, compliance);
    }

    public Plan plan() {
        return result.plan();
    }

    public boolean failed() {
        return Diagnostic.anyError(diagnostics);
    }

    /** The diagnostics, and then what a report on this run has to say. */
    public List<Diagnostic> diagnosticsWith(List<Diagnostic> remarks) {
        List<Diagnostic> all = new ArrayList<>(diagnostics);
        all.addAll(result.options().strictness().judge(remarks));
        return all;
    }

    /** The diagnostics, and after a success a notice for each entry of option allow that was not needed. */
    public List<Diagnostic> allMessages() {
        return failed()
                ? diagnostics
                : diagnosticsWith(result.options().strictness().unused(diagnostics));
    }
}
