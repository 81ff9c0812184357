package dev.pregen.host.load;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.Buildable;
import dev.pregen.input.Inputs;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.rule.Requester;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The inputs of one cluster while they are loaded: the parts so far, and the queue. */
final class Loading {
    final Request request;
    final PathListing listing;

    private final List<Loaded.Part> parts = new ArrayList<>();
    private List<Unit> wave;

    Loading(Request request) {
        this.request = request;
        this.listing = new PathListing(request);
        this.wave = request.units();
    }

    /** The units that are to be loaded next. */
    List<Unit> wave() {
        return wave;
    }

    /** Takes in a wave, and queues what it names. */
    void advance(Function<Unit.Origin, Manifests> reader) {
        List<Unit> next = new ArrayList<>();
        for (Unit unit : wave) {
            if (unit.origin() instanceof Unit.Named named) {
                next.addAll(listing.under(named, unit.role()));
            } else {
                parts.add(new Loaded.Part(unit, applied(unit, reader.apply(unit.origin()))));
            }
        }
        wave = next;
    }

    /** The manifests as the applier would have them. A host's items are that already. */
    private Manifests applied(Unit unit, Manifests read) {
        if (unit.origin() instanceof Unit.Items || request.isPackage()) {
            return read;
        }
        String usual = request.options().text(Option.DEFAULT_NAMESPACE);
        // Helm leaves it to the applier to put what names no namespace into that of the release.
        String namespace = unit.origin() instanceof Unit.Build build
                ? build.folder().release().map(Buildable.Release::namespace).orElse(usual)
                : usual;
        List<Manifests.Entry> entries = new ArrayList<>(read.entries().size());
        for (Manifests.Entry entry : read.entries()) {
            Resource filled = request.config().variables().applyTo(entry.resource());
            entries.add(entry.with(
                    filled.namespace().isEmpty() && !namespace.equals(usual) ? filled.in(namespace) : filled));
        }
        return new Manifests(entries, read.problems(), read.passedOver());
    }

    /** The folders that are built, or are about to be. */
    List<Buildable> builds() {
        return Stream.concat(parts.stream().map(Loaded.Part::unit), wave.stream())
                .flatMap(unit -> unit.origin() instanceof Unit.Build build ? Stream.of(build.folder()) : Stream.empty())
                .toList();
    }

    /** Throws a {@link Problem} with every file that cannot be read. */
    Loaded finish(List<Diagnostic> absent, ProcessContext process) {
        UnbuiltChecks unbuilt = new UnbuiltChecks(request, listing);
        parts.removeIf(part -> part.unit().origin() instanceof Unit.File file
                && file.inFolder()
                && unbuilt.patches().contains(file.path().path()));
        Optional<Requester> requester =
                request.userInfo().map(file -> Requester.of(ConfigFile.document(file, process)));
        Set<Diagnostic> messages = new LinkedHashSet<>(listing.problems);
        if (!request.isPackage()) {
            messages.addAll(listing.unusedExclusions());
        }
        parts.forEach(part -> messages.addAll(part.manifests().problems()));
        Problem.throwIfAnyError(List.copyOf(messages));
        request.out().ifPresent(this::refuseEmptyPipes);
        messages.addAll(absent);

        List<Resource> context = resources(Unit.Role.CONTEXT);
        List<Resource> resources = new ArrayList<>();
        // kpt keeps its own records in every package, and they are not meant to trigger anything.
        resources(Unit.Role.RESOURCES)
                .forEach(resource -> (HostKeys.isKptFile(resource.body()) ? context : resources).add(resource));
        Inputs inputs = new Inputs(
                request.config().name(),
                request.options(),
                resources,
                context,
                resources(Unit.Role.POLICIES),
                requester,
                Optional.empty(),
                request.destination());
        Map<Path, List<Resource>> byFile = new LinkedHashMap<>();
        for (Loaded.Part part : parts) {
            if (part.unit().role() != Unit.Role.POLICIES) {
                part.path().ifPresent(path -> byFile.put(path, part.manifests().resources()));
            }
        }
        return new Loaded(
                request,
                inputs,
                parts,
                unbuilt.patches(),
                List.of(
                        new FileChecks(request, parts, listing.misnamed, List.copyOf(messages)),
                        (result, log) -> unbuilt.check(result, byFile, log),
                        (result, log) -> FluxEdits.check(result, request, byFile, log),
                        (result, log) -> FluxGaps.check(result, request, byFile.keySet(), listing.outs, log),
                        new IdlePolicies(request, byFile),
                        new OutputListings(request, listing.outs, parts),
                        UnfilledVariables::withoutFlux));
    }

    private List<Resource> resources(Unit.Role role) {
        List<Resource> resources = new ArrayList<>();
        for (Loaded.Part part : parts) {
            if (part.unit().role() == role) {
                resources.addAll(part.manifests().resources());
            }
        }
        return resources;
    }

    private void refuseEmptyPipes(UserPath out) {
        for (Loaded.Part part : parts) {
            if (part.manifests().entries().isEmpty() && part.isPipe()) {
                throw new Problem(
                        InputCode.EMPTY_PIPE,
                        Position.NONE,
                        (part.unit().origin() instanceof Unit.File file
                                        ? file.path().name()
                                        : "stdin")
                                + " has no resource, as when the command before a pipe fails, and that would prune "
                                + out.name(),
                        "see whether that command failed");
            }
        }
    }
}
