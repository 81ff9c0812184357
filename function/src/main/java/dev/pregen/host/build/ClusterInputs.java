package dev.pregen.host.build;

import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.host.input.Boundary;
import dev.pregen.host.input.InputFiles;
import dev.pregen.host.input.InputListing;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.UserPath;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Run;
import dev.pregen.render.Applier;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The inputs of one cluster, read and built. */
public record ClusterInputs(InputPaths request, InputListing listing, InputFiles.Loaded loaded, UnbuiltChecks unbuilt) {
    /** What there is to say about the files, now that it is known what the rules made of them. */
    public List<Diagnostic> warnings(Run run) {
        List<Diagnostic> warnings = new ArrayList<>(loaded.warnings());
        if (!listing.unbuilt().isEmpty()) {
            warnings.addAll(unbuilt.warnings(run, loaded.byFile()));
        }
        if (FluxSyncs.anyIn(run)) {
            Path base = UserPath.real(request.rules().base());
            Optional<Boundary> repository = Boundary.repository(base);
            Path top = repository.map(Boundary::root).orElse(base);
            warnings.addAll(FluxSyncs.warnings(
                    run, loaded.byFile(), top, request.rules().variables()));

            Optional<UserPath> out = request.out().filter(request.rules().outs()::contains);
            if (repository.isPresent()
                    && out.isPresent()
                    && !run.failed()
                    && Applier.of(request.options()) == Applier.FLUX) {
                warnings.addAll(
                        new FluxGaps(run, repository.get(), loaded.byFile().keySet(), listing.outs())
                                .notices(out.get()));
            }
        }
        if (request.out().isPresent() && !run.failed()) {
            warnings.addAll(idlePolicies(run));
        }
        for (UserPath overlay : listing.outs().isEmpty() ? List.<UserPath>of() : listing.overlays()) {
            warnings.addAll(new OutputListings(request, listing.outs(), run).warnings(overlay));
        }
        if (Applier.of(request.options()) != Applier.FLUX) {
            warnings.addAll(unfilled(run));
        }
        return warnings;
    }

    /** Such a policy may be meant for a Kyverno in the cluster, or may have been saved in the wrong folder. */
    private static List<Diagnostic> idlePolicies(Run run) {
        List<Diagnostic> notices = new ArrayList<>();
        for (Resource resource : run.triggers()) {
            if (PolicyKinds.generates(resource)
                    && !resource.isLocalConfig()
                    && run.policies().stream()
                            .noneMatch(policy -> policy.document().id().equals(resource.id()))) {
                notices.add(Diagnostic.of(
                        InputCode.POLICY_AS_RESOURCE,
                        resource.at(),
                        resource.id() + " is among the resources and not the policies, so pregen does not run it",
                        "unless it is for a Kyverno in the cluster, move it to your policies"));
            }
        }
        return notices;
    }

    /** A misspelt variable would make a trigger stop matching, and so delete its targets. */
    private static List<Diagnostic> unfilled(Run run) {
        RunLog log = new RunLog();
        for (Resource trigger : run.triggers()) {
            String written = trigger.name().contains("${") ? trigger.name() : "";
            Mapping labels = trigger.body().mapping("metadata").mapping("labels");
            for (int i = 0; i < labels.size(); i++) {
                written =
                        labels.value(i) instanceof Text label && label.value().contains("${") ? label.value() : written;
            }
            if (!written.isEmpty()
                    && run.rules().stream().anyMatch(rule -> rule.watches(trigger.apiVersion(), trigger.type()))) {
                log.add(Diagnostic.of(
                                InputCode.UNFILLED_VARIABLE,
                                Position.NONE,
                                "rules see " + Sensitive.mark(written) + " as it is written, in a name or a label",
                                "list it under variables in the PolicySet; or, if Flux fills it in, set --applier flux (option applier)")
                        .forTrigger(trigger.ref()));
            }
        }
        return log.list();
    }
}
