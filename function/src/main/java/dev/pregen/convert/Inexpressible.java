package dev.pregen.convert;

import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Position;
import java.util.function.Supplier;

/** A construct that the chosen release's CEL cannot express exactly. */
final class Inexpressible extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String construct;
    private final transient Position at;

    Inexpressible(String construct) {
        this(construct, Position.NONE);
    }

    Inexpressible(String construct, Position at) {
        super(construct, null, false, false);
        this.construct = construct;
        this.at = at;
    }

    /** Runs a step. A refusal that has no position yet takes this one. */
    static <T> T at(Position at, Supplier<T> step) {
        try {
            return step.get();
        } catch (Inexpressible refusal) {
            throw refusal.at.known() ? refusal : new Inexpressible(refusal.construct, at);
        } catch (Problem invalid) {
            throw new Inexpressible(invalid.first().message(), at);
        }
    }

    RuleConversion.Refused of(String ruleId) {
        return new RuleConversion.Refused(ruleId, at, construct);
    }
}
