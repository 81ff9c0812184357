package dev.pregen.host.load;

import dev.pregen.check.Result;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.Envsubst;
import dev.pregen.formats.Substitution;
import dev.pregen.formats.Unfilled;
import dev.pregen.gitops.flux.PostBuild;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Change;
import dev.pregen.render.Applier;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Warns of a {@code ${NAME}} that neither pregen nor Flux will fill in. */
final class UnfilledVariables {
    private static final String HINT =
            "give its value under variables; or, if the text is meant, annotate the object with " + Substitution.KEY
                    + ": disabled";

    private UnfilledVariables() {}

    /** In a set without variables, such text in a target is a script's. In a clone it is what the source has too. */
    static void withoutFlux(Result run, RunLog log) {
        if (Applier.of(run.options()) == Applier.FLUX) {
            return;
        }
        checkTriggers(run, log);
        if (run.options().variables()) {
            for (RenderedTarget target : withPlaceholders(run)) {
                List<String> names = Envsubst.names(target.text());
                if (target.origin().source() == null && !names.isEmpty()) {
                    warn(target, names.get(0), "which is not listed under variables", log);
                }
            }
        }
    }

    /** For a Flux Kustomization that applies the output: it must fill in what is left for it, and change nothing else. */
    static void underFlux(Result run, Resource kustomization, PostBuild postBuild, RunLog log) {
        Unfilled unfilled = run.cluster().unfilled();
        for (RenderedTarget target : withPlaceholders(run)) {
            List<String> lacking = new ArrayList<>();
            boolean[] text = {target.text().contains("$$")};
            Envsubst.expand(Json.write(target.tree()), (name, use) -> {
                if (!unfilled.names().contains(name)) {
                    text[0] = true;
                } else if (!postBuild.mayFill(name, use)
                        // A value that Git gives here need not be the one that the source gets from the cluster.
                        || (run.inputs().followed().unfilled().contains(name)
                                && postBuild.values().containsKey(name))) {
                    lacking.add(name);
                }
                return Optional.empty();
            });
            if (!lacking.isEmpty()) {
                warn(
                        target,
                        lacking.get(0),
                        "for which the Flux Kustomization " + kustomization.name()
                                + " has no value in postBuild, or one that may differ",
                        log);
            } else if (text[0] && postBuild.substitutes()) {
                log.add(target.blame(Diagnostic.of(
                        InputCode.PLACEHOLDER_COPIED,
                        target.origin().at(),
                        "the generated " + target.id().kind() + " holds ${…} or $$ as text, which the postBuild of the"
                                + " Flux Kustomization " + kustomization.name() + " would change",
                        "give the values of its other variables under variables, so that pregen can mark it with "
                                + Substitution.KEY + ": disabled")));
            }
        }
    }

    private static List<RenderedTarget> withPlaceholders(Result run) {
        List<RenderedTarget> targets = new ArrayList<>();
        for (Change change : run.plan().changes()) {
            RenderedTarget target = change.target();
            if (target != null
                    && change.remains()
                    && Envsubst.mayChange(target.text())
                    && !Substitution.optsOut(target.tree())) {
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
