package dev.pregen.diagnostic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The options strict and allow, which decide how much a message matters.
 *
 * @param allowed the ids of the codes that the user accepts
 */
public record Strictness(boolean strict, List<String> allowed) {
    /** The diagnostics with their final severity. Judging them twice changes nothing more. */
    public List<Diagnostic> judge(List<Diagnostic> diagnostics) {
        List<Diagnostic> judged = new ArrayList<>(diagnostics.size());
        for (Diagnostic diagnostic : diagnostics) {
            judged.add(judge(diagnostic));
        }
        return Collections.unmodifiableList(judged);
    }

    private Diagnostic judge(Diagnostic diagnostic) {
        Code code = diagnostic.code();
        if (diagnostic.severity() != Severity.WARNING) {
            return diagnostic;
        } else if (allowed.contains(code.id())) {
            return diagnostic.as(Severity.NOTICE).withHint("");
        }
        // Option plaintextSecrets has a value of its own, deny, for those who want an error.
        if (code.isRefusal() || (strict && code != TargetCode.PLAINTEXT_SECRET)) {
            String accept = "if this is what you want, pass --allow " + code.id() + " (option allow)";
            return diagnostic
                    .as(Severity.ERROR)
                    .withHint(diagnostic.hint().isEmpty() ? accept : diagnostic.hint() + "; or, " + accept);
        }
        return diagnostic;
    }
}
