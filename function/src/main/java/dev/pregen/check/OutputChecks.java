package dev.pregen.check;

import dev.pregen.config.Allowance;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Severity;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.input.Inputs;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.render.Applier;
import dev.pregen.render.RenderedTarget;
import dev.pregen.secrets.Sops;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Optional;

/** Looks over the finished output for Secrets' values, ciphertext that stays encrypted, and guessed namespaces. */
public record OutputChecks(SecretUses secrets) implements Check {
    @Override
    public void check(Result result, RunLog log) {
        Inputs inputs = result.inputs();
        String plaintext = inputs.options().text(Option.PLAINTEXT_SECRETS);
        boolean deny = plaintext.equals("deny");
        boolean warn = !plaintext.equals("allow") && inputs.mayBeCommitted();
        boolean guessing = !inputs.options().has(Option.DEFAULT_NAMESPACE);
        boolean staysEncrypted = !mayDecrypt(inputs) && anyCiphertext(inputs);
        for (Change change : result.plan().changes()) {
            RenderedTarget target = change.target();
            if (target == null || !change.remains()) {
                continue;
            }
            if ((deny || warn) && (target.isPlaintextSecret() || secrets.usesValues(target, Optional.empty()))) {
                // A mutate rule can put another Secret's values into a clone, and accepting the source must not accept
                // those.
                Optional<ResourceId> source =
                        Optional.ofNullable(target.origin().source());
                boolean mixed = source.isPresent()
                        && result.admitted().targetMutator().isPresent()
                        && secrets.usesValues(target, source);
                log.add(
                        mixed
                                ? plaintext(target, false, deny)
                                        .scopedTo(target.rule().id())
                                : plaintext(target, target.isPlaintextSecret(), deny),
                        target.origin().sensitive());
            }
            if (staysEncrypted && Sops.holdsCiphertext(target.tree())) {
                log.add(notDecrypted(target));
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

    private static Diagnostic plaintext(RenderedTarget target, boolean secret, boolean deny) {
        String what = secret
                ? "the rule gives " + describe(target) + " in plain text"
                : "the rule gives " + describe(target) + " that is made from a Secret's values";
        String hint = secret
                ? "encrypt the source with SOPS, or keep it as an ExternalSecret or a cluster-wide SealedSecret"
                : "refer to the Secret by its name, or fill in the value with the template of an ExternalSecret";
        Diagnostic warning = about(
                target,
                TargetCode.PLAINTEXT_SECRET,
                what + (deny ? ", and plaintextSecrets is deny" : ", and the output may be committed"),
                hint);
        return deny ? warning.as(Severity.ERROR) : warning;
    }

    private static Diagnostic notDecrypted(RenderedTarget target) {
        return about(
                target,
                TargetCode.NOT_DECRYPTED,
                "the rule gives " + describe(target)
                        + " that SOPS has encrypted, and neither Argo CD nor kpt decrypts: the cluster would get ciphertext",
                "keep the source as an ExternalSecret or a cluster-wide SealedSecret, or decrypt it before pregen reads it");
    }

    private static String describe(RenderedTarget target) {
        ResourceId source = target.origin().source();
        return source == null ? "a " + target.id().kind() : "a clone of " + source.key();
    }

    /** A clone is accepted by its source, so that accepting one Secret of a cloneList does not accept the next. */
    private static Diagnostic about(RenderedTarget target, TargetCode code, String message, String hint) {
        ResourceId source = target.origin().source();
        return target.blame(Diagnostic.of(code, target.rule().at(), message, hint))
                .scopedTo(source == null ? target.rule().id() : Allowance.nameOf(source));
    }

    /** Of the appliers only Flux decrypts, and a run that names none may be for Flux. */
    private static boolean mayDecrypt(Inputs inputs) {
        Applier applier = Applier.of(inputs.options());
        return inputs.destination().isEmpty() && (applier == Applier.FLUX || applier == Applier.NONE);
    }

    private static boolean anyCiphertext(Inputs inputs) {
        for (List<Resource> role : List.of(inputs.resources(), inputs.context(), inputs.policies())) {
            for (Resource resource : role) {
                if (Sops.holdsCiphertext(resource.body())) {
                    return true;
                }
            }
        }
        return false;
    }
}
