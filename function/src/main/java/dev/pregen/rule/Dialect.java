package dev.pregen.rule;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import java.util.List;
import java.util.function.Consumer;

/** One family of policies. */
public interface Dialect {
    /**
     * Compiles policies, and applies the exceptions among the documents to them. A policy with an error is reported
     * and left out; the others are still compiled.
     *
     * @param documents this dialect's policies and exceptions, {@linkplain Kinds#place placed} and in the order of their ids
     */
    List<Policy> compile(List<Resource> documents, CompileOptions options, Consumer<Diagnostic> diagnostics);

    /** The mutate rules of some policies. A fault in one is reported only when it meets an object. */
    List<MutatePolicy> compileMutating(List<Resource> documents, List<Resource> exceptions, CompileOptions options);
}
