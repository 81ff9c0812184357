package dev.pregen.pipeline;

import dev.pregen.cel.CelDialect;
import dev.pregen.cel.validation.CelCrdRules;
import dev.pregen.classic.ClassicDialect;
import dev.pregen.cluster.validation.CrdRules;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Dialect;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Compiles each policy in its dialect. A dialect that no document needs is never loaded. */
final class Dialects {
    private Dialects() {}

    /** The engine for the rules of CRDs. It is a lambda because a method reference would load the class here. */
    static Supplier<CrdRules> crdRules() {
        return () -> new CelCrdRules();
    }

    static CompileOptions options(Kinds kinds, Options options, Mapping values) {
        // A method reference would load the CEL dialect here.
        return new CompileOptions(
                kinds,
                options.now(),
                options.isOn(Option.RESCAN_VALUES),
                conditions -> CelDialect.matchConditions(conditions),
                values,
                options.list(Option.LIVE));
    }

    static List<Policy> compile(List<Resource> documents, Kinds kinds, Options options, Mapping values, RunLog log) {
        CompileOptions environment = options(kinds, options, values);
        List<Policy> policies = new ArrayList<>();
        for (String group : List.of(PolicyKinds.CLASSIC_GROUP, PolicyKinds.CEL_GROUP)) {
            List<Resource> own = new ArrayList<>();
            boolean anyPolicy = false;
            for (Resource document : documents) {
                if (document.type().group().equals(group) && !PolicyKinds.isMutatingPolicy(document)) {
                    own.add(document);
                    anyPolicy |= PolicyKinds.isPolicy(document);
                }
            }
            if (anyPolicy) {
                Dialect dialect = group.equals(PolicyKinds.CEL_GROUP) ? new CelDialect() : new ClassicDialect();
                policies.addAll(dialect.compile(own, environment, log::add));
            }
        }
        return policies;
    }
}
