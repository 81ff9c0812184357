package dev.pregen.rule;

import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Position;
import org.jspecify.annotations.Nullable;

/**
 * Why a target exists.
 *
 * @param wrapper what was copied in the place of the source, if that is a Secret that only a controller produces
 * @param at the place in the policy that asks for it
 * @param sensitive whether its values may come from a Secret, whatever its own kind
 */
public record TargetOrigin(
        Rule rule,
        Resource trigger,
        @Nullable ResourceId source,
        @Nullable SecretWrapper wrapper,
        Position at,
        boolean sensitive) {
    public Marks marks(String set) {
        return new Marks(set, rule.id(), trigger.key(), source == null ? "" : source.key(), false);
    }
}
