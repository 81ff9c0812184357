package dev.pregen.rule;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import org.jspecify.annotations.Nullable;

/** A mutate rule that is not run again once it has passed a limit, since that takes long each time. */
public final class LimitedRule implements MutateRule {
    private final MutateRule rule;
    private @Nullable Problem exceeded;

    public LimitedRule(MutateRule rule) {
        this.rule = rule;
    }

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
        if (exceeded != null) {
            throw exceeded;
        }
        try {
            return rule.apply(request);
        } catch (Problem problem) {
            exceeded = problem.first().code() == PolicyCode.LIMIT_EXCEEDED ? problem : null;
            throw problem;
        }
    }
}
