package dev.pregen.classic;

import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.generate.Generation;
import dev.pregen.classic.match.MatchBlock;
import dev.pregen.classic.variables.ContextEntry;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Condition;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A valid ClusterPolicy or Policy as it is written, with positions.
 *
 * @param matchConditions those of the webhook
 * @param rules the generate rules, whether or not they can fire offline
 * @param liveRuleIds the generate rules that the option live names, which are not read
 * @param ruleNames those of all rules, of any type
 */
public record ClassicPolicy(
        Resource document,
        Optional<Condition> matchConditions,
        List<GenerateSyntax> rules,
        List<String> liveRuleIds,
        Set<String> ruleNames) {
    /** The parts of one generate rule. */
    public record GenerateSyntax(
            String id,
            Mapping written,
            LifecycleFlags flags,
            MatchBlock match,
            MatchBlock exclude,
            List<ContextEntry> entries,
            Conditions preconditions,
            Generation generation) {
        public String name() {
            return written.text("name");
        }
    }

    /** Nothing if Kyverno would refuse the policy. The log then says why. */
    public static Optional<ClassicPolicy> read(Resource document, CompileOptions options, DocumentLog log) {
        return new PolicyReader(document, options, log).read();
    }
}
