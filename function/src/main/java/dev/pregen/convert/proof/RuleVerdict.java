package dev.pregen.convert.proof;

import dev.pregen.yaml.Position;

/** What the proof found for one generate rule. Its texts hold no value of a Secret. */
public sealed interface RuleVerdict {
    String ruleId();

    /** Both versions agreed on so many triggers, and gave objects for a real one. */
    record Equal(String ruleId, int real, int derived) implements RuleVerdict {}

    /** Nothing differed, but no real trigger made the rule give an object. */
    record Unproven(String ruleId, Position at, String reason) implements RuleVerdict {}

    /** The rule stays as it is. */
    record NotConverted(String ruleId, Position at, String reason) implements RuleVerdict {}
}
