package dev.pregen.host.build;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.host.input.Boundary;
import dev.pregen.host.input.InputFiles;
import dev.pregen.host.input.InputListing;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.PassedOver;
import dev.pregen.host.input.UserPath;
import dev.pregen.pipeline.Run;
import dev.pregen.render.Applier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The inputs of one cluster, read and built.
 *
 * @param absent the warnings about inputs that Git has not checked out
 */
public record ClusterInputs(
        InputPaths request,
        InputListing listing,
        InputFiles.Loaded loaded,
        UnbuiltChecks unbuilt,
        List<Diagnostic> absent) {
    /** What there is to say about the files, now that it is known what the rules made of them. */
    public List<Diagnostic> warnings(Run run) {
        List<Diagnostic> warnings = new ArrayList<>(loaded.warnings());
        warnings.addAll(absent);
        for (PassedOver file : loaded.passedOver()) {
            if (file.putsInDoubt(run)) {
                warnings.add(file.warning(request.rules()));
            }
        }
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
                        new FluxGaps(run, repository.get(), loaded.byFile().keySet(), listing.outs()).find(out.get()));
            }
        }
        warnings.addAll(IdlePolicies.find(run, request, loaded.byFile()));
        for (UserPath overlay : listing.outs().isEmpty() ? List.<UserPath>of() : listing.overlays()) {
            warnings.addAll(new OutputListings(request, listing.outs(), run).warnings(overlay));
        }
        if (Applier.of(request.options()) != Applier.FLUX) {
            warnings.addAll(UnfilledVariables.withoutFlux(run, request.rules().variables()));
        }
        return warnings;
    }
}
