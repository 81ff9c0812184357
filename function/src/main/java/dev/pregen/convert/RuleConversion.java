package dev.pregen.convert;

import dev.pregen.krm.Resource;
import dev.pregen.yaml.Position;
import java.util.List;

/** What became of one generate rule. */
public sealed interface RuleConversion {
    /** The id of the classic rule. */
    String ruleId();

    /** The GeneratingPolicy that does what the rule did, and the exceptions to it. */
    record Converted(String ruleId, Resource policy, List<Resource> exceptions) implements RuleConversion {}

    /** The first construct of the rule that CEL cannot express exactly. */
    record Refused(String ruleId, Position at, String construct) implements RuleConversion {}
}
