package dev.pregen.render;

import dev.pregen.cluster.validation.Validator;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Severity;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Validates targets as the option {@code validate} says. */
final class TargetValidation {
    private final String mode;
    private final Validator validator;

    TargetValidation(Renderer.Setup setup) {
        List<Mapping> policies = setup.policies().stream()
                .map(policy -> policy.document().body())
                .toList();
        Applier applier = Applier.of(setup.options());
        this.mode = setup.options().text(Option.VALIDATE);
        this.validator = new Validator(
                setup.cluster().crds(), setup.crdRules(), policies, applier == Applier.FLUX, applier.mayBeArgoCd());
    }

    /**
     * Adds what does not stop the target to a list.
     *
     * @throws Problem with the errors
     */
    void check(Mapping target, Position at, @Nullable Resource source, boolean serverSide, List<Diagnostic> warnings) {
        if (mode.equals("off")) {
            return;
        }
        List<Diagnostic> errors = new ArrayList<>();
        for (Diagnostic found : validator.check(target, at, source, serverSide)) {
            if (!found.isError()) {
                warnings.add(found);
            } else if (mode.equals("warn")) {
                warnings.add(found.as(Severity.WARNING));
            } else {
                errors.add(found);
            }
        }
        Problem.throwIfAnyError(errors);
    }
}
