package dev.pregen.pipeline;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Severity;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Plan;
import dev.pregen.render.Marks;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Position;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Looks over the finished output for plaintext Secrets, guessed namespaces and stale inputs. */
final class OutputChecks {
    private OutputChecks() {}

    static void check(Inputs inputs, Roles roles, Plan plan, RunLog log) {
        String plaintext = inputs.options().text(Option.PLAINTEXT_SECRETS);
        boolean deny = plaintext.equals("deny");
        boolean warn = plaintext.equals("warn") && inputs.previous().isPresent();
        boolean guessing = !inputs.options().has(Option.DEFAULT_NAMESPACE);
        for (Change change : plan.changes()) {
            RenderedTarget target = change.target();
            if (target == null || !change.remains()) {
                continue;
            }
            if (target.isPlaintextSecret() && (deny || warn)) {
                String hint =
                        "encrypt the source with SOPS, or keep it as an ExternalSecret or a cluster-wide SealedSecret";
                log.add(target.blame(
                        deny
                                ? Diagnostic.of(
                                                TargetCode.PLAINTEXT_SECRET,
                                                target.rule().at(),
                                                "the rule gives a Secret in plain text, and plaintextSecrets is deny",
                                                hint)
                                        .as(Severity.ERROR)
                                : Diagnostic.of(
                                        TargetCode.PLAINTEXT_SECRET,
                                        target.rule().at(),
                                        "the rule writes a Secret to a file in plain text",
                                        hint + "; option plaintextSecrets: allow accepts it")));
            }
            Resource trigger = target.trigger();
            if (guessing
                    && !trigger.namespace().isEmpty()
                    && trigger.body().text("metadata", "namespace").isEmpty()) {
                log.add(Diagnostic.of(
                                InputCode.DEFAULT_NAMESPACE,
                                Position.NONE,
                                "a trigger names no namespace, so it is taken to be in default",
                                "give it one, or set option defaultNamespace")
                        .forTrigger(trigger.ref()));
            }
        }
        if (inputs.previous().isEmpty() && !log.failed()) {
            warnOfStaleInputs(inputs, roles, plan, log);
        }
    }

    /** Inputs that pregen generated earlier, and no rule gives now, are kept: without a ledger the reason is unknown. */
    private static void warnOfStaleInputs(Inputs inputs, Roles roles, Plan plan, RunLog log) {
        Map<ResourceId, Resource> earlier = new TreeMap<>();
        for (Resource resource : inputs.resources()) {
            Optional<Marks> marks = Marks.of(resource.body());
            if (marks.isPresent()
                    && marks.get().set().equals(inputs.set())
                    && !marks.get().orphaned()) {
                earlier.put(roles.place(resource).id(), resource);
            }
        }
        if (!earlier.isEmpty()) {
            plan.changes().forEach(change -> earlier.remove(change.id()));
            roles.triggers.forEach(handWritten -> earlier.remove(handWritten.id()));
            earlier.values()
                    .forEach(stale -> log.add(Diagnostic.of(
                                    InputCode.STALE_INPUT,
                                    Position.NONE,
                                    "an input was generated earlier and no rule gives it now; it is passed on as it is",
                                    "render with --out to prune such files")
                            .forTrigger(stale.ref())));
        }
    }
}
