package dev.pregen.rule;

import dev.pregen.cluster.Lookups;
import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.yaml.Mapping;
import java.util.function.Consumer;

/**
 * The creation of a trigger or a target, as one mutate rule sees it.
 *
 * @param current with the object as earlier rules left it
 * @param incoming with the object as it reached Kyverno's webhook
 * @param notices hears the remarks of an evaluation that succeeds
 */
public record MutateRequest(
        Trigger current, Trigger incoming, Lookups lookups, CrdSchemas crds, Consumer<Diagnostic> notices) {
    /** A request whose outcome is only looked at, so that its remarks are dropped. */
    MutateRequest asTrial(Trigger object, Trigger arrived) {
        return new MutateRequest(object, arrived, lookups, crds, notice -> {});
    }

    public Mapping object() {
        return current.resource().seen();
    }
}
