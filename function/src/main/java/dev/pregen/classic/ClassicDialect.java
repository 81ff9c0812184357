package dev.pregen.classic;

import dev.pregen.classic.match.PolicyException;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Dialect;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The policies of kyverno.io, whose variables are JMESPath. */
public final class ClassicDialect implements Dialect {
    @Override
    public List<Policy> compile(List<Resource> documents, CompileOptions options, Consumer<Diagnostic> diagnostics) {
        List<PolicyException> exceptions = exceptions(documents, options, diagnostics);
        List<Policy> policies = new ArrayList<>();
        for (Resource document : documents) {
            if (!isException(document)) {
                DocumentLog log = new DocumentLog(Rule.idOf(document, ""), diagnostics);
                if (isServed(document, "v1", log)) {
                    ClassicPolicy.read(document, options, log)
                            .map(written -> PolicyCompiler.compile(written, exceptions, options, log))
                            .ifPresent(policies::add);
                }
            }
        }
        return policies;
    }

    /** The valid exceptions among some documents. */
    public static List<PolicyException> exceptions(
            List<Resource> documents, CompileOptions options, Consumer<Diagnostic> diagnostics) {
        List<PolicyException> exceptions = new ArrayList<>();
        for (Resource document : documents) {
            if (isException(document)) {
                DocumentLog log = new DocumentLog(document.id().toString(), diagnostics);
                if (isServed(document, "v2", log)) {
                    PolicyException.compile(document, options, log).ifPresent(exceptions::add);
                }
            }
        }
        return exceptions;
    }

    public static boolean isException(Resource document) {
        return document.kind().equals("PolicyException");
    }

    private static boolean isServed(Resource document, String stable, DocumentLog log) {
        String version = GroupKind.version(document.apiVersion());
        if (version.equals(stable) || version.equals("v2beta1")) {
            return true;
        }
        log.add(
                PolicyCode.INVALID_POLICY,
                document.body().find("apiVersion").at(),
                "Kyverno does not serve " + document.kind() + " as " + document.apiVersion(),
                "use kyverno.io/" + stable);
        return false;
    }

    @Override
    public List<MutatePolicy> compileMutating(
            List<Resource> documents, List<Resource> exceptions, CompileOptions options) {
        // The exceptions' own faults are reported with the generate rules.
        List<PolicyException> compiled = exceptions(exceptions, options, diagnostic -> {});
        return documents.stream()
                .map(document -> new MutateCompiler(document, compiled, options).policy())
                .toList();
    }
}
