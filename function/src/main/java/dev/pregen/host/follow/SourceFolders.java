package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.config.SourceKeys;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.gitops.flux.FluxInstance;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the folder of a Flux source. Nothing in Flux says which source is the checkout, so the files must tell. */
final class SourceFolders {
    private final FollowScope scope;
    private final Facts facts;

    /** The sources that may be this repository, by their {@link #identity}, each with an object that uses it. */
    private final Map<List<Object>, Resource> candidates;

    /** How well the use of a source shows that it is this repository, the best first. */
    private enum Sign {
        APPLIES_ITSELF,
        BOOTSTRAP_NAME,
        PATH_EXISTS
    }

    /** @param starts the listed objects, each with the file or the built folder that gave it */
    SourceFolders(FollowScope scope, Facts facts, Map<Resource, Optional<Path>> starts) {
        this.scope = scope;
        this.facts = facts;
        SortedMap<Sign, Map<List<Object>, Resource>> bySign = new TreeMap<>();
        starts.forEach((start, file) -> {
            boolean instance = start.type().equals(FluxKinds.INSTANCE);
            for (Resource object : instance
                    ? new FluxInstance(start).sync()
                    : List.of(facts.applied(start, Destinations.Place.HERE))) {
                SourcePath.of(object)
                        .ifPresent(use -> sign(use, instance, file)
                                .ifPresent(sign -> bySign.computeIfAbsent(sign, key -> new LinkedHashMap<>())
                                        .putIfAbsent(identity(use.source()), object)));
            }
        });
        this.candidates = bySign.values().stream().findFirst().orElse(Map.of());
    }

    private Optional<Sign> sign(SourcePath use, boolean instance, Optional<Path> file) {
        boolean below = use.isBelowTop(scope);
        Optional<UserPath> mapped = mapped(use.source());
        boolean named = use.source().name().equals(FluxKinds.SYSTEM);
        if (!(below || use.isTop())
                || use.source().kind().equals("ExternalArtifact")
                || mapped.filter(folder -> !scope.isTop(folder)).isPresent()) {
            return Optional.empty();
        } else if (instance
                || ((below || named)
                        && file.filter(own -> own.startsWith(use.here(scope).real()))
                                .isPresent())) {
            return Optional.of(Sign.APPLIES_ITSELF);
        } else if (named) {
            return Optional.of(Sign.BOOTSTRAP_NAME);
        }
        boolean possible = mapped.isPresent() || !scope.isSettled();
        return below && possible && facts.object(use.source()).isPresent()
                ? Optional.of(Sign.PATH_EXISTS)
                : Optional.empty();
    }

    /** An error if several sources could be this repository. */
    Optional<Diagnostic> doubt() {
        if (candidates.size() < 2 || scope.isSettled()) {
            return Optional.empty();
        }
        List<String> names = candidates.values().stream()
                .map(object ->
                        Allowance.nameOf(SourcePath.of(object).orElseThrow().source()))
                .toList();
        return Optional.of(undecided(candidates.values().iterator().next().at(), names));
    }

    /** @param names the keys that {@code sources} could have for this repository */
    static Diagnostic undecided(Position at, List<String> names) {
        return Diagnostic.of(
                        InputCode.INVALID_CONFIG,
                        at,
                        "this repository has the paths of several sources, and nothing says which of them it is:",
                        "say so in the PolicySet, such as with sources: {" + names.get(0) + ": .}")
                .withDetails(names);
    }

    /** Equal for two sources with the same files. */
    private List<Object> identity(ResourceId id) {
        Optional<Mapping> known = facts.object(id).map(source -> source.body().mapping("spec"));
        if (known.isEmpty()) {
            return List.of(id);
        }
        Mapping spec = known.get();
        boolean git = id.kind().equals("GitRepository");
        String ref = Stream.of("commit", "digest", "name", "semver", "tag", "branch")
                .filter(field -> !spec.text("ref", field).isEmpty())
                .map(field -> field + " " + spec.text("ref", field))
                .findFirst()
                .orElse(git ? "branch master" : "tag latest")
                .replaceFirst("^name refs/heads/", "branch ")
                .replaceFirst("^name refs/tags/", "tag ");
        return List.of(id.kind(), SourceKeys.of(spec.text("url")), spec.text("endpoint"), spec.text("bucketName"), ref);
    }

    Optional<UserPath> mapped(ResourceId id) {
        return Optional.ofNullable(scope.sources().get(Allowance.nameOf(id)))
                .or(() -> facts.object(id)
                        .map(source ->
                                scope.sources().get(SourceKeys.of(source.body().text("spec", "url")))));
    }

    Optional<UserPath> folder(ResourceId id) {
        boolean here = facts.object(id).isPresent()
                ? candidates.size() == 1 && candidates.containsKey(identity(id))
                : isUndeclaredHome(id);
        return mapped(id).or(() -> here ? Optional.of(scope.top()) : Optional.empty());
    }

    /** The source of a cluster is often made outside Git. Where Git has it, one that Git lacks is another, or a typo. */
    private boolean isUndeclaredHome(ResourceId id) {
        boolean declared = candidates.values().stream()
                .anyMatch(object -> facts.object(
                                SourcePath.of(object).orElseThrow().source())
                        .isPresent());
        return !declared
                && !id.kind().equals("HelmRepository")
                && (id.name().equals(FluxKinds.SYSTEM) || facts.hasLocalUser(id));
    }
}
