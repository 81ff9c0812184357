package dev.pregen.host.load;

import dev.pregen.check.Result;
import dev.pregen.config.FluxVariables;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.Envsubst;
import dev.pregen.gitops.flux.FluxKustomization;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Change;
import dev.pregen.render.Applier;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;

/** Warns of a {@code ${NAME}} that neither pregen nor Flux will fill in. */
final class UnfilledVariables {
    private static final String HINT =
            "give its value under variables; or, if the text is meant, annotate the object with "
                    + FluxVariables.SUBSTITUTE + ": disabled";

    private UnfilledVariables() {}

    /** In a set without variables, such text in a target is a script's. In a clone it is what the source has too. */
    static void withoutFlux(Result run, RunLog log) {
        if (Applier.of(run.options()) == Applier.FLUX) {
            return;
        }
        checkTriggers(run, log);
        if (run.options().variables()) {
            for (RenderedTarget target : withPlaceholders(run)) {
                if (target.origin().source() == null) {
                    warn(target, Envsubst.names(target.text()).get(0), "which is not listed under variables", log);
                }
            }
        }
    }

    /** @param applying the Flux Kustomizations that apply the output, of which there is at least one */
    static void underFlux(Result run, List<FluxKustomization> applying, RunLog log) {
        for (RenderedTarget target : withPlaceholders(run)) {
            String text = target.text();
            Envsubst.names(text).stream()
                    .filter(name -> applying.stream().noneMatch(sync -> mayFill(sync, name, text)))
                    .findFirst()
                    .ifPresent(name -> warn(
                            target,
                            name,
                            "for which the Flux Kustomization "
                                    + applying.get(0).resource().name() + " has no value in postBuild",
                            log));
        }
    }

    /** Flux substitutes only if it has some variable. One that it lacks then takes its default, or else becomes empty. */
    private static boolean mayFill(FluxKustomization sync, String name, String text) {
        Mapping given = sync.spec().mapping("postBuild", "substitute");
        return !sync.spec().list("postBuild", "substituteFrom").isEmpty()
                || given.has(name)
                || (!given.isEmpty() && !text.contains("${" + name + "}"));
    }

    private static List<RenderedTarget> withPlaceholders(Result run) {
        List<RenderedTarget> targets = new ArrayList<>();
        for (Change change : run.plan().changes()) {
            RenderedTarget target = change.target();
            if (target != null
                    && change.remains()
                    && !Envsubst.names(target.text()).isEmpty()
                    && !FluxVariables.optsOut(target.tree())) {
                targets.add(target);
            }
        }
        return targets;
    }

    private static void warn(RenderedTarget target, String name, String why, RunLog log) {
        log.add(
                target.blame(Diagnostic.of(
                                InputCode.PLACEHOLDER_REMAINS,
                                target.origin().at(),
                                "the generated " + target.id().kind() + " holds " + Sensitive.mark("${" + name + "}")
                                        + ", " + why,
                                HINT))
                        .scopedTo(target.rule().id()),
                target.origin().sensitive());
    }

    /** A misspelt variable would make a trigger stop matching, and so delete its targets. */
    private static void checkTriggers(Result run, RunLog log) {
        for (Resource trigger : run.triggers()) {
            String written = trigger.name().contains("${") ? trigger.name() : "";
            Mapping labels = trigger.body().mapping("metadata").mapping("labels");
            for (int i = 0; i < labels.size(); i++) {
                written =
                        labels.value(i) instanceof Text label && label.value().contains("${") ? label.value() : written;
            }
            if (!written.isEmpty() && run.watches(trigger.apiVersion(), trigger.type())) {
                log.add(Diagnostic.of(
                                InputCode.UNFILLED_VARIABLE,
                                Position.NONE,
                                "rules see " + Sensitive.mark(written) + " as it is written, in a name or a label",
                                "list it under variables in the PolicySet; or, if Flux fills it in, set --applier flux (option applier)")
                        .forTrigger(trigger.ref()));
            }
        }
    }
}
