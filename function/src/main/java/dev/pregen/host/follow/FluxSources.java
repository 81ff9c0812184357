package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.config.SourceKeys;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.gitops.flux.Artifact;
import dev.pregen.gitops.flux.CopiedArtifact;
import dev.pregen.gitops.flux.FluxInstance;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.FolderArtifact;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the files of Flux's sources. Nothing in Flux says which source is the checkout, so the files must tell. */
final class FluxSources {
    private final FollowScope scope;
    private final Facts facts;

    /** The sources that the first Kustomizations may have in this repository, by their {@link #identity}. */
    private final Map<List<Object>, Resource> candidates = new LinkedHashMap<>();

    private final Set<List<Object>> home = new HashSet<>();
    private final Set<ResourceId> entered = new HashSet<>();

    /** @param starts the listed objects, each with the file or the built folder that gave it */
    FluxSources(FollowScope scope, Facts facts, Map<Resource, Optional<Path>> starts) {
        this.scope = scope;
        this.facts = facts;
        Map<List<Object>, Resource> bootstrapped = new LinkedHashMap<>();
        starts.forEach((start, file) -> {
            boolean instance = start.type().equals(FluxKinds.INSTANCE);
            for (Resource object : instance ? new FluxInstance(start).sync() : List.of(facts.applied(start))) {
                SourcePath.of(object).filter(use -> isPossible(use.source())).ifPresent(use -> {
                    boolean below = use.isBelowTop(scope);
                    boolean first = instance
                            || use.source().name().equals(FluxKinds.SYSTEM)
                            || (below
                                    && file.filter(own -> own.startsWith(
                                                    use.here(scope).real()))
                                            .isPresent());
                    if (first && (below || use.isTop())) {
                        bootstrapped.putIfAbsent(identity(use.source()), object);
                    } else if (below && facts.object(use.source()).isPresent()) {
                        candidates.putIfAbsent(identity(use.source()), object);
                    }
                });
            }
        });
        if (!bootstrapped.isEmpty()) {
            candidates.clear();
            candidates.putAll(bootstrapped);
        }
        if (candidates.size() == 1) {
            home.addAll(candidates.keySet());
        }
    }

    private boolean isPossible(ResourceId source) {
        return !source.kind().equals("ExternalArtifact")
                && mapped(source)
                        .filter(folder -> !folder.real().equals(scope.top().real()))
                        .isEmpty();
    }

    /** An error if several sources could be this repository, and the PolicySet does not say which. */
    Optional<Diagnostic> doubt() {
        if (candidates.size() < 2
                || scope.sources().values().stream()
                        .anyMatch(folder -> folder.real().equals(scope.top().real()))) {
            return Optional.empty();
        }
        List<String> names = candidates.values().stream()
                .map(object ->
                        Allowance.nameOf(SourcePath.of(object).orElseThrow().source()))
                .toList();
        return Optional.of(Diagnostic.of(
                        InputCode.INVALID_CONFIG,
                        candidates.values().iterator().next().at(),
                        "this repository has the paths of several sources, and nothing says which of them it is:",
                        "say so in the PolicySet, such as with sources: {" + names.get(0) + ": .}")
                .withDetails(names));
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

    private Optional<UserPath> mapped(ResourceId id) {
        return Optional.ofNullable(scope.sources().get(Allowance.nameOf(id)))
                .or(() -> facts.object(id)
                        .map(source ->
                                scope.sources().get(SourceKeys.of(source.body().text("spec", "url")))));
    }

    private Optional<UserPath> folder(ResourceId id) {
        boolean here = home.contains(identity(id))
                || (facts.object(id).isEmpty()
                        && !id.kind().equals("HelmRepository")
                        && (id.name().equals(FluxKinds.SYSTEM) || facts.hasLocalUser(id)));
        return mapped(id).or(() -> here ? Optional.of(scope.top()) : Optional.empty());
    }

    /** The files of a source. {@code unseen} gains the reason if there are none, or only some. */
    Optional<Artifact> artifact(ResourceId id, List<Unseen> unseen) {
        if (entered.size() > Walk.DEEPEST || !entered.add(id)) {
            unseen.add(unseen(id, "is made from itself"));
            return Optional.empty();
        }
        try {
            Optional<Resource> generator = mapped(id).isPresent() ? Optional.empty() : facts.maker(id);
            if (generator.isPresent()) {
                return generated(id, generator.get(), unseen);
            }
            Optional<UserPath> folder = folder(id);
            if (folder.isEmpty()) {
                unseen.add(unseen(
                        id, facts.object(id).isPresent() ? "is not this repository" : "is not among the inputs"));
            }
            return folder.map(found -> packed(id, found, unseen));
        } finally {
            entered.remove(id);
        }
    }

    private static Unseen unseen(ResourceId source, String why) {
        return new Unseen(
                Allowance.nameOf(source),
                source + " " + why,
                "if its files are here, give their folder in the PolicySet, as sources: {" + Allowance.nameOf(source)
                        + ": FOLDER}",
                false);
    }

    private Artifact packed(ResourceId id, UserPath folder, List<Unseen> unseen) {
        Optional<Resource> source = facts.object(id);
        Mapping spec = source.map(known -> known.body().mapping("spec")).orElse(Mapping.empty());
        Artifact own = scope.cache()
                .once(
                        Artifact.class,
                        List.of(folder.real(), spec, scope.outs()),
                        () -> new FolderArtifact(folder, spec, scope.outs()));
        List<CopiedArtifact.Copy> copies = new ArrayList<>(List.of(new CopiedArtifact.Copy(own, "**", "", List.of())));
        for (Node include : spec.list("include")) {
            Mapping reference = include.mapping("repository").with("kind", id.kind());
            String to = include.text("toPath").isEmpty() ? reference.text("name") : include.text("toPath");
            artifact(FluxKinds.source(reference, source.orElseThrow()), unseen)
                    .ifPresent(other -> copies.add(
                            new CopiedArtifact.Copy(other, include.text("fromPath") + "/**", to + "/", List.of())));
        }
        return copies.size() == 1 ? own : copied(folder, copies);
    }

    private Optional<Artifact> generated(ResourceId id, Resource generator, List<Unseen> unseen) {
        List<CopiedArtifact.Copy> copies = new ArrayList<>();
        List<Node> steps = generator.body().list("spec", "artifacts").stream()
                .filter(artifact -> artifact.text("name").equals(id.name()))
                .flatMap(artifact -> artifact.list("copy").stream())
                .toList();
        for (Node step : steps) {
            String[] from = (step.text("from") + "/").split("/", 2);
            Optional<Node> source = generator.body().list("spec", "sources").stream()
                    .filter(each -> from[0].equals("@" + each.text("alias")))
                    .findFirst();
            if (source.isEmpty() || !List.of("", "Overwrite").contains(step.text("strategy"))) {
                unseen.add(unseen(id, "is made with an unknown alias, or a strategy other than Overwrite"));
                return Optional.empty();
            }
            artifact(FluxKinds.source(source.get(), generator), unseen)
                    .ifPresent(other -> copies.add(new CopiedArtifact.Copy(
                            other,
                            from[1],
                            step.text("to").replaceFirst("^@artifact/", ""),
                            step.list("exclude").stream().map(Node::text).toList())));
        }
        return copies.isEmpty() && !steps.isEmpty()
                ? Optional.empty()
                : Optional.of(copied(scope.top().with(scope.top().path(), "@" + id.name()), copies));
    }

    private Artifact copied(UserPath place, List<CopiedArtifact.Copy> copies) {
        return scope.cache()
                .once(
                        Artifact.class,
                        List.of(place.real(), place.name(), copies),
                        () -> new CopiedArtifact(place, copies));
    }
}
