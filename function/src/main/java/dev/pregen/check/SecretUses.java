package dev.pregen.check;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.input.Inputs;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Applier;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.Rendering;
import dev.pregen.secrets.StandIns;
import dev.pregen.secrets.VaultPlaceholders;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds the targets that are made from a Secret's values, by generating once more with {@link StandIns}. A search for
 * the values would miss one that is short, encoded or cut up, and this also follows one through chains and mutations.
 */
public final class SecretUses {
    private final Inputs inputs;
    private final Function<Inputs, Rendering> generate;
    private final Map<List<Object>, Map<ResourceId, RenderedTarget>> withStandIns = new HashMap<>();

    public SecretUses(Inputs inputs, Function<Inputs, Rendering> generate) {
        this.inputs = inputs;
        this.generate = generate;
    }

    /**
     * A target that the stand-ins do not give at all counts too: nothing shows that it is free of the values.
     *
     * @param spared a Secret whose values do not count
     */
    boolean usesValues(RenderedTarget target, Optional<ResourceId> spared) {
        if (!target.origin().sensitive()) {
            return false;
        }
        // A placeholder is no value where it is still filled in. In any other object it would stand in the value's
        // place.
        return differs(target, spared, false) && (!hasPlaceholders(target) || differs(target, spared, true));
    }

    private boolean hasPlaceholders(RenderedTarget target) {
        Mapping object = target.tree();
        return Applier.of(inputs.options()).mayBeArgoCd()
                && VaultPlaceholders.of(object).isIn(object);
    }

    private boolean differs(RenderedTarget target, Optional<ResourceId> spared, boolean keepsPlaceholders) {
        RenderedTarget other = withStandIns
                .computeIfAbsent(List.of(spared, keepsPlaceholders), absent -> generateAgain(spared, keepsPlaceholders))
                .get(target.id());
        return other == null || !other.text().equals(target.text());
    }

    private Map<ResourceId, RenderedTarget> generateAgain(Optional<ResourceId> spared, boolean keepsPlaceholders) {
        Inputs other = new Inputs(
                inputs.set(),
                // A stand-in is no Docker config, and the clone of one must still trigger its chained rules.
                inputs.options().overriddenBy(Options.NONE.with(Option.VALIDATE, "off", Position.NONE)),
                StandIns.in(inputs.resources(), spared, keepsPlaceholders),
                StandIns.in(inputs.context(), spared, keepsPlaceholders),
                StandIns.in(inputs.policies(), spared, keepsPlaceholders),
                inputs.requester(),
                inputs.previous(),
                inputs.destination(),
                inputs.followed());
        Map<ResourceId, RenderedTarget> targets = new HashMap<>();
        generate.apply(other).targets().forEach(target -> targets.put(target.id(), target));
        return targets;
    }
}
