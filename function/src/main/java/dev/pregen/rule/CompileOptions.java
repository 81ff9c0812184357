package dev.pregen.rule;

import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a policy is compiled against.
 *
 * @param now the time that clock functions give; they fail without it
 * @param rescanValues whether text that a variable inserts is evaluated again, as in Kyverno
 * @param matchConditions compiles Kubernetes' CEL match conditions, which policies of any dialect may have
 * @param values JMESPath variables that a test supplies. They stand in for the context entries that look something up
 * @param live the rules and policies that are left to a live Kyverno
 */
public record CompileOptions(
        Kinds kinds,
        Optional<Instant> now,
        boolean rescanValues,
        Function<List<Node>, Condition> matchConditions,
        Mapping values,
        List<String> live) {

    /** Whether the option live names a rule. A policy without named rules passes "". */
    public boolean isLive(Resource policy, String rule) {
        return live.stream().anyMatch(entry -> Policy.names(entry, policy, Rule.idOf(policy, rule)));
    }
}
