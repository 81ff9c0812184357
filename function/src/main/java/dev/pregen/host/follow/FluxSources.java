package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.gitops.flux.Artifact;
import dev.pregen.gitops.flux.CopiedArtifact;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.FolderArtifact;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives the files of Flux's sources, and puts together those that are made from others. */
final class FluxSources {
    private final FollowScope scope;
    private final Facts facts;
    private final SourceFolders folders;
    private final Map<ResourceId, Found> found = new HashMap<>();

    /** The files of a source, and the reasons if there are none or only some. */
    private record Found(Optional<Artifact> artifact, List<Unseen> unseen) {}

    FluxSources(FollowScope scope, Facts facts, SourceFolders folders) {
        this.scope = scope;
        this.facts = facts;
        this.folders = folders;
    }

    /** The files of a source. {@code unseen} gains the reason if there are none, or only some. */
    Optional<Artifact> artifact(ResourceId id, List<Unseen> unseen) {
        Found known = found.get(id);
        if (known == null) {
            // A source that leads back to itself finds this.
            found.put(id, new Found(Optional.empty(), List.of(unseen(id, "is made from itself"))));
            List<Unseen> own = new ArrayList<>();
            known = new Found(find(id, own), own.stream().distinct().toList());
            found.put(id, known);
        }
        unseen.addAll(known.unseen());
        return known.artifact();
    }

    private Optional<Artifact> find(ResourceId id, List<Unseen> unseen) {
        Optional<Resource> generator = folders.mapped(id).isPresent() ? Optional.empty() : facts.maker(id);
        if (generator.isPresent()) {
            return generated(id, generator.get(), unseen);
        }
        Optional<UserPath> folder = folders.folder(id);
        if (folder.isEmpty()) {
            unseen.add(unseen(id, facts.object(id).isPresent() ? "is not this repository" : "is not among the inputs"));
        }
        return folder.map(here -> packed(id, here, unseen));
    }

    private static Unseen unseen(ResourceId source, String why) {
        return Unseen.of(
                source,
                source + " " + why,
                "check its name; if its files are here, give their folder in the PolicySet, as sources: {"
                        + Allowance.nameOf(source) + ": FOLDER}");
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
        return copies.size() == 1 ? own : copied(id, folder, copies, unseen);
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
                : Optional.of(copied(id, scope.top().with(scope.top().path(), "@" + id.name()), copies, unseen));
    }

    private Artifact copied(ResourceId id, UserPath place, List<CopiedArtifact.Copy> copies, List<Unseen> unseen) {
        CopiedArtifact artifact = scope.cache()
                .once(
                        CopiedArtifact.class,
                        List.of(place.real(), place.name(), copies),
                        () -> new CopiedArtifact(place, copies));
        artifact.unmatched().forEach(pattern -> unseen.add(Unseen.missing(id, "files that fit " + pattern, false)));
        return artifact;
    }
}
