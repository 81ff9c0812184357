package dev.pregen.report.diff;

import dev.pregen.check.Result;
import dev.pregen.config.PolicyKinds;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.render.Applier;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds out which objects of a dump are synchronized. No field of an object says so, unless an applier was named. */
final class DumpedFlags {
    private final Map<String, Boolean> byRule = new HashMap<>();
    private final boolean applierNamed;

    /** An output folder has its ledger, and the dump of a cluster may have the policies. */
    DumpedFlags(Result run, List<Resource> dump) {
        this.applierNamed = Applier.of(run.options()) != Applier.NONE;
        for (Resource object : dump) {
            Mapping spec = object.body().mapping("spec");
            if (LedgerFormat.isLedger(object.body())) {
                LedgerFormat.read(object.body())
                        .rules()
                        .forEach((rule, flags) -> byRule.put(rule, flags.synchronize()));
            } else if (PolicyKinds.isPolicy(object) && spec.has("rules")) {
                spec.list("rules")
                        .forEach(rule -> byRule.putIfAbsent(
                                Rule.idOf(object, rule.text("name")), rule.isTrue("generate", "synchronize")));
            } else if (PolicyKinds.isPolicy(object)) {
                byRule.putIfAbsent(Rule.idOf(object, ""), spec.isTrue("evaluation", "synchronize", "enabled"));
            }
        }
    }

    /** Nothing if the dump does not tell. */
    Optional<Boolean> synchronize(Resource object, Optional<String> rule) {
        if (object.body().mapping("metadata", "labels").has(Applier.UNSYNCHRONIZED)) {
            return Optional.of(false);
        }
        return rule.map(byRule::get)
                .or(() -> applierNamed ? Marks.of(object.body()).map(marks -> true) : Optional.empty());
    }
}
