package dev.pregen.admission;

import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.MutateRule;
import dev.pregen.yaml.Mapping;

/**
 * One change that a mutate rule made.
 *
 * @param object the trigger or target, by the id that it has after the change
 * @param sensitive whether the values may come from a Secret
 */
public record Mutation(
        Resource policy, MutateRule rule, ResourceId object, Mapping before, Mapping after, boolean sensitive) {}
