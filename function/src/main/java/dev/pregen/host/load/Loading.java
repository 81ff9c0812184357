package dev.pregen.host.load;

import static java.util.Objects.requireNonNull;

import dev.pregen.check.Check;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.argocd.RepositoryPath;
import dev.pregen.host.follow.LoadCache;
import dev.pregen.host.follow.Reading;
import dev.pregen.host.follow.Step;
import dev.pregen.host.follow.Walk;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.Buildable;
import dev.pregen.input.Followed;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The inputs of one cluster while they are loaded. */
final class Loading {
    final Request request;
    final PathListing listing;
    private final LoadCache cache;
    private final ProcessContext process;
    private final List<Unit> units = new ArrayList<>();
    private final Set<Diagnostic> messages = new LinkedHashSet<>();
    private List<Loaded.Part> parts = List.of();
    private @Nullable UnbuiltChecks unbuilt;
    private @Nullable FollowedParts following;
    private Optional<Walk> walk = Optional.empty();

    Loading(Request request, LoadCache cache, ProcessContext process) {
        this.request = request;
        this.cache = cache;
        this.process = process;
        this.listing = new PathListing(request);
        for (Unit unit : request.units()) {
            units.addAll(unit.origin() instanceof Unit.Named named ? listing.under(named, unit.role()) : List.of(unit));
        }
    }

    /** Goes on as far as the builds so far reach, asks for those that it lacks, and says whether it is done. */
    boolean advance() {
        if (unbuilt == null) {
            List<Optional<Manifests>> asked = builds().stream()
                    .map(build -> cache.builds().result(build.buildable()))
                    .toList();
            if (asked.contains(Optional.empty())) {
                return false;
            }
            UnbuiltChecks found = new UnbuiltChecks(request, listing);
            unbuilt = found;
            parts = units.stream()
                    .filter(unit -> !(unit.origin() instanceof Unit.File file
                            && file.inFolder()
                            && found.patches().contains(file.path().path())))
                    .map(unit -> new Loaded.Part(unit, applied(unit, read(unit.origin()))))
                    .toList();
            following =
                    FollowedParts.of(request, listing, parts, cache, process).orElse(null);
        }
        if (following != null) {
            walk = following.advance();
            if (walk.isEmpty()) {
                return false;
            }
            parts = following.parts(walk.get());
            messages.addAll(walk.get().problems());
        }
        messages.addAll(listing.problems);
        if (!request.isPackage()) {
            messages.addAll(listing.unusedExclusions());
        }
        parts.forEach(part -> messages.addAll(part.manifests().problems()));
        return true;
    }

    private Manifests read(Unit.Origin origin) {
        if (origin instanceof Unit.Items items) {
            return Manifests.of(items.resources());
        } else if (origin instanceof Unit.File file) {
            return cache.read(file.path(), file.inFolder());
        }
        return origin instanceof Unit.Build build
                ? cache.builds().result(build.buildable()).orElseThrow()
                : cache.stdin(process);
    }

    /** The manifests as the applier would have them. A host's items are that already. */
    private Manifests applied(Unit unit, Manifests read) {
        if (unit.origin() instanceof Unit.Items || request.isPackage()) {
            return read;
        }
        String usual = request.options().text(Option.DEFAULT_NAMESPACE);
        // Helm leaves it to the applier to put what names no namespace into that of the release.
        String namespace =
                unit.origin() instanceof Unit.Build build && build.buildable() instanceof Buildable.Chart chart
                        ? chart.release().namespace()
                        : usual;
        return read.map(resource -> {
            Resource filled = request.config().variables().applyTo(resource);
            return filled.namespace().isEmpty() && !namespace.equals(usual) ? filled.in(namespace) : filled;
        });
    }

    /** The listed folders that are built. */
    List<Unit.Build> builds() {
        return units.stream()
                .flatMap(unit -> unit.origin() instanceof Unit.Build build ? Stream.of(build) : Stream.empty())
                .toList();
    }

    /** What following has read. */
    List<Reading> readings() {
        return followed().flatMap(step -> step.readings().stream()).toList();
    }

    /** The folders in which Argo CD takes whatever it finds. */
    List<Path> searched() {
        Path top = following == null ? null : following.top();
        return followed()
                .flatMap(step -> Stream.concat(
                        step.readings().stream()
                                .filter(reading -> reading.build().isEmpty())
                                .map(Reading::path),
                        RepositoryPath.in(step.object()).stream()
                                .filter(RepositoryPath::generator)
                                .map(path -> requireNonNull(top).resolve(path.start()))))
                .toList();
    }

    private Stream<Step> followed() {
        return walk.stream().flatMap(last -> last.visits().stream()).map(Walk.Visit::step);
    }

    /** What there is to say of the files, which is an error if one cannot be read or built. */
    Set<Diagnostic> messages() {
        return messages;
    }

    Loaded finish(List<Diagnostic> absent) {
        UnbuiltChecks checked = requireNonNull(unbuilt);
        Optional<Requester> requester =
                request.userInfo().map(file -> Requester.of(ConfigFile.document(file, process)));
        request.out().ifPresent(this::refuseEmptyPipes);
        messages.addAll(absent);

        List<Resource> context = resources(Unit.Role.CONTEXT);
        List<Resource> resources = new ArrayList<>();
        // kpt keeps its own records in every package, and they are not meant to trigger anything.
        resources(Unit.Role.RESOURCES)
                .forEach(resource -> (HostKeys.isKptFile(resource.body()) ? context : resources).add(resource));
        Followed followed = walk.map(WalkResult::new).map(WalkResult::followed).orElse(Followed.NOTHING);
        Inputs inputs = new Inputs(
                request.config().name(),
                walk.map(last -> new WalkResult(last).defaults().overriddenBy(request.options()))
                        .orElse(request.options()),
                resources,
                context,
                resources(Unit.Role.POLICIES),
                requester,
                Optional.empty(),
                request.destination(),
                followed);
        Map<Path, List<Resource>> byFile = new LinkedHashMap<>();
        for (Loaded.Part part : parts) {
            if (part.unit().role() != Unit.Role.POLICIES) {
                part.path().ifPresent(path -> byFile.put(path, part.manifests().resources()));
            }
        }
        List<Check> checks = new ArrayList<>(List.<Check>of(
                new FileChecks(request, parts, listing.misnamed, List.copyOf(messages)),
                (result, log) -> checked.check(result, byFile, log),
                new IdlePolicies(request, byFile),
                new OutputListings(request, parts),
                UnfilledVariables::withoutFlux));
        walk.ifPresent(last ->
                checks.addAll(List.of(new WalkChecks(last, request.config()), new OutputAppliers(request, last))));
        return new Loaded(request, inputs.requiring(request.requirements()), parts, checked.patches(), walk, checks);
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
