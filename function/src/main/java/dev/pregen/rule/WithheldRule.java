package dev.pregen.rule;

import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;

/**
 * A mutate rule that is not to be run. It changes nothing, and says so where it would have.
 *
 * @param reason why it is not run
 */
public record WithheldRule(MutateRule rule, MutationCode code, String reason, String hint) implements MutateRule {
    @Override
    public String id() {
        return rule.id();
    }

    @Override
    public Position at() {
        return rule.at();
    }

    @Override
    public boolean watches(String apiVersion, GroupKind type) {
        return rule.watches(apiVersion, type);
    }

    @Override
    public Mapping apply(MutateRequest request) {
        if (matters(request.asTrial(request.current(), request.incoming()))) {
            throw new Problem(code, at(), reason, hint);
        }
        return request.object();
    }

    private boolean matters(MutateRequest request) {
        try {
            return !rule.apply(request).equals(request.object());
        } catch (Problem matched) {
            // Such a rule would not be run in any case, and says why.
            if (matched.first().code() == MutationCode.MUTATE_EXISTING) {
                throw matched;
            }
            return true;
        }
    }
}
