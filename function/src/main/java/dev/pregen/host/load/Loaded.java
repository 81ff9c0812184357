package dev.pregen.host.load;

import dev.pregen.check.Check;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.follow.Walk;
import dev.pregen.host.tool.Buildable;
import dev.pregen.input.Inputs;
import dev.pregen.krm.Resource;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The inputs of one cluster, read and built.
 *
 * @param parts what each unit gave
 * @param patches the files that a kustomization which is not built lists as patches
 * @param walk what was followed, if the resources have anything to follow
 * @param checks what there is to say about the files, once it is known what the rules made of them
 */
public record Loaded(
        Request request, Inputs inputs, List<Part> parts, Set<Path> patches, Optional<Walk> walk, List<Check> checks) {
    /** A unit and its manifests. */
    public record Part(Unit unit, Manifests manifests) {
        /** The file or the built folder, with all links resolved. */
        Optional<Path> path() {
            return unit.origin() instanceof Unit.File file
                    ? Optional.of(file.path().path())
                    : unit.origin() instanceof Unit.Build build
                            ? Optional.of(build.folder().real())
                            : Optional.empty();
        }

        /** The kustomizations that were built for it. */
        public List<KustomizeGraph> graphs() {
            if (unit.origin() instanceof Unit.Applied applied) {
                return applied.step().readings().stream()
                        .flatMap(reading -> reading.graph().stream())
                        .toList();
            }
            return unit.origin() instanceof Unit.Build build && build.buildable() instanceof Buildable.Overlay overlay
                    ? List.of(overlay.graph())
                    : List.of();
        }

        public boolean isPipe() {
            return unit.origin() instanceof Unit.Stdin
                    || (unit.origin() instanceof Unit.File file && file.path().kind() == Tree.Kind.PIPE);
        }
    }

    /** The parts that give the resources. */
    public List<Part> resources() {
        return parts.stream()
                .filter(part -> part.unit().role() == Unit.Role.RESOURCES)
                .toList();
    }

    /** The same without some of the resources. */
    public Loaded without(Predicate<Resource> leftOut) {
        return new Loaded(request, inputs.without(leftOut), parts, patches, walk, checks);
    }

    /** The loader's checks, and then a host's. */
    public List<Check> checksAnd(List<Check> more) {
        return Stream.concat(checks.stream(), more.stream()).toList();
    }
}
