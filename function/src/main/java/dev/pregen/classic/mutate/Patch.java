package dev.pregen.classic.mutate;

import dev.pregen.classic.variables.Variables;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Mapping;

/** What a mutate block, or an item of its foreach, does to an object. */
public interface Patch {
    /** For a rule that is not applied to the object that it matches, or that cannot be compiled. */
    static Patch refusing(Diagnostic reason) {
        return (object, variables) -> {
            throw new Problem(reason);
        };
    }

    Mapping apply(Mapping object, Variables variables);
}
