package dev.pregen.host.load;

import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.Appliers;
import dev.pregen.host.follow.Coverage;
import dev.pregen.host.follow.FollowScope;
import dev.pregen.host.follow.Following;
import dev.pregen.host.follow.Listed;
import dev.pregen.host.follow.LoadCache;
import dev.pregen.host.follow.Reading;
import dev.pregen.host.follow.Step;
import dev.pregen.host.follow.Walk;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Starts following from a cluster's listed parts, and puts what is applied in the place of those that it supersedes. */
final class FollowedParts {
    private final List<Loaded.Part> listed;
    private final Path top;
    private final List<Path> resources;
    private final List<Path> context;
    private final Following following;

    private FollowedParts(Request request, List<Loaded.Part> listed, FollowScope scope) {
        this.listed = listed;
        this.top = scope.top().path();
        this.resources = scope.resources();
        this.context =
                request.paths(Unit.Role.CONTEXT).stream().map(UserPath::real).toList();
        this.following = new Following(
                scope,
                inRole(Unit.Role.RESOURCES).map(this::asListed).toList(),
                inRole(Unit.Role.CONTEXT)
                        .flatMap(part -> part.manifests().resources().stream())
                        .toList());
    }
    /** Nothing if the run does not follow, or has nothing to follow. The plugin renders just one Application. */
    static Optional<FollowedParts> of(
            Request request, PathListing listing, List<Loaded.Part> parts, LoadCache cache, ProcessContext process) {
        boolean any = false;
        for (Loaded.Part part : request.builds() && request.destination().isEmpty() ? parts : List.<Loaded.Part>of()) {
            for (Manifests.Entry entry : part.manifests().entries()) {
                any |= part.unit().role() == Unit.Role.RESOURCES && Walk.isFollowed(entry.resource());
            }
        }
        if (!any) {
            return Optional.empty();
        }
        Map<String, UserPath> sources = new HashMap<>();
        request.config().sources().forEach((key, written) -> {
            UserPath folder = request.folder().orElseThrow().lexical(written);
            folder.requireInside();
            sources.put(key, folder.with(folder.tree().reach(folder), folder.name()));
        });
        FollowScope scope = new FollowScope(
                request.config(),
                request.options(),
                top(request, process),
                request.paths(Unit.Role.RESOURCES).stream().map(UserPath::real).toList(),
                sources,
                listing.outs,
                listing::covers,
                cache,
                process);
        return Optional.of(new FollowedParts(request, parts, scope));
    }

    /** That of the Git repository that holds the PolicySet, or else the resources. Without one, the working folder. */
    private static UserPath top(Request request, ProcessContext process) {
        Path working = DiskTree.DISK.real(process.folder());
        Boundary boundary = request.folder()
                .flatMap(UserPath::boundary)
                .or(() -> request.paths(Unit.Role.RESOURCES).stream()
                        .flatMap(path -> DiskTree.DISK.repository(path.isStdin() ? working : path.real()).stream())
                        .findFirst())
                .orElse(DiskTree.workingFolder(working));
        String name = working.relativize(boundary.root()).toString();
        return DiskTree.confined(boundary.root(), name.isEmpty() ? "." : name, boundary);
    }

    private Stream<Loaded.Part> inRole(Unit.Role role) {
        return listed.stream().filter(part -> part.unit().role() == role);
    }

    private Listed asListed(Loaded.Part part) {
        List<Path> named = part.unit().role() == Unit.Role.CONTEXT ? context : resources;
        return new Listed(
                part.path(),
                part.path().flatMap(own -> deepest(named, own)),
                part.manifests().resources());
    }

    private static Optional<Path> deepest(List<Path> named, Path held) {
        return named.stream().filter(held::startsWith).max(Comparator.comparing(Path::getNameCount));
    }

    Path top() {
        return top;
    }

    Optional<Walk> advance() {
        return following.advance();
    }

    /** What the request lists as context stays context, and what the applier passes over can only be looked up or cloned. */
    List<Loaded.Part> parts(Walk walk) {
        List<Loaded.Part> kept = new ArrayList<>();
        Set<ResourceId> idle = new HashSet<>();
        for (Loaded.Part part : listed) {
            Unit.Role role = part.unit().role();
            Coverage coverage = role == Unit.Role.CONTEXT ? walk.ownCoverage() : walk.coverage();
            if (role == Unit.Role.POLICIES
                    || coverage.superseding(asListed(part)).isEmpty()) {
                kept.add(
                        role == Unit.Role.RESOURCES
                                ? new Loaded.Part(part.unit(), part.manifests().only(walk::holds))
                                : part);
            } else if (role == Unit.Role.CONTEXT
                    && part.path().filter(this::isContext).isPresent()) {
                requireUnrenamed(part, walk);
                part.manifests().resources().forEach(resource -> idle.add(resource.id()));
            }
        }
        List<Loaded.Part> applied = new ArrayList<>();
        for (Walk.Visit visit : walk.visits()) {
            Step step = visit.step();
            boolean all = !step.readings().isEmpty()
                    && step.readings().stream().map(Reading::path).allMatch(this::isContext);
            Predicate<Resource> isIdle = resource -> all
                    || idle.contains(resource.id())
                    || (!idle.isEmpty()
                            && idle.contains(Resource.of(resource.body()).id()))
                    || (step.skipped().contains(resource) && !PolicyKinds.isForKyverno(resource));
            Unit.Applied origin = new Unit.Applied(step);
            // What goes to the cluster that runs Argo CD gives nothing here, but may be broken.
            Manifests own = visit.isHere() ? step.manifests() : step.manifests().only(resource -> false);
            applied.add(new Loaded.Part(new Unit(Unit.Role.RESOURCES, origin), own.only(isIdle.negate())));
            applied.add(new Loaded.Part(
                    new Unit(Unit.Role.CONTEXT, origin),
                    new Manifests(own.only(isIdle).entries(), List.of(), List.of())));
        }
        return withoutCopies(kept, applied);
    }

    /** Of two listed paths that hold it, the deeper counts. */
    private boolean isContext(Path path) {
        return deepest(context, path)
                .filter(own -> deepest(resources, path).map(own::startsWith).orElse(true))
                .isPresent();
    }

    /** A file of the context is told from the rest of a build by the ids of its objects. */
    private void requireUnrenamed(Loaded.Part part, Walk walk) {
        Path file = part.path().orElseThrow();
        for (Step step : walk.steps()) {
            for (Reading reading : step.readings()) {
                if (reading.read().contains(file)
                        && !isContext(reading.path())
                        && step.manifests().problems().isEmpty()
                        && part.manifests().resources().stream()
                                .filter(Resource::isNamespace)
                                .anyMatch(own -> step.manifests().resources().stream()
                                        .noneMatch(built -> built.id().equals(own.id())))) {
                    throw new Problem(
                            InputCode.INVALID_PATH,
                            step.object().at(),
                            step.object().id()
                                    + " renames or drops a Namespace of the context, so pregen cannot tell it from the others",
                            "list all of " + reading.folder().onDisk().name()
                                    + " under context, or have the rules exclude that Namespace");
                }
            }
        }
    }

    /** Objects that differ only in who applies them are one object in the cluster. */
    private static List<Loaded.Part> withoutCopies(List<Loaded.Part> kept, List<Loaded.Part> applied) {
        Set<List<Object>> taken = new HashSet<>();
        List<Loaded.Part> parts = new ArrayList<>();
        applied.forEach(part -> parts.add(new Loaded.Part(
                part.unit(), part.manifests().only(resource -> taken.add(unowned(resource, part))))));
        parts.addAll(
                0,
                kept.stream()
                        .map(part -> new Loaded.Part(
                                part.unit(),
                                part.manifests().only(resource -> !taken.contains(unowned(resource, part)))))
                        .toList());
        return parts;
    }

    private static List<Object> unowned(Resource resource, Loaded.Part part) {
        Mapping metadata = Metadata.without(resource.body().mapping("metadata"), "labels", Appliers::namesOwner);
        return List.of(
                part.unit().role(),
                resource.isNamespace() ? "" : resource.namespace(),
                resource.body().with("metadata", Metadata.without(metadata, "annotations", Appliers::namesOwner)));
    }
}
