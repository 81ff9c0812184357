package dev.pregen.pipeline;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Severity;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Plan;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Position;

/** Looks over the finished output for plaintext Secrets and guessed namespaces. */
final class OutputChecks {
    private OutputChecks() {}

    static void check(Inputs inputs, Plan plan, RunLog log) {
        String plaintext = inputs.options().text(Option.PLAINTEXT_SECRETS);
        boolean deny = plaintext.equals("deny");
        boolean warn = !plaintext.equals("allow") && inputs.mayBeCommitted();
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
                    && trigger.namespace().equals(Option.DEFAULT_NAMESPACE.fallback())
                    && trigger.body().text("metadata", "namespace").isEmpty()) {
                log.add(Diagnostic.of(
                                InputCode.DEFAULT_NAMESPACE,
                                Position.NONE,
                                "a trigger names no namespace, so it is taken to be in default",
                                "give it one, or set option defaultNamespace")
                        .forTrigger(trigger.ref()));
            }
        }
    }
}
