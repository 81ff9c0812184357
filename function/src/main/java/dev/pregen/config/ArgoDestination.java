package dev.pregen.config;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.Optional;

/**
 * What Argo CD calls a cluster of a PolicySet.
 *
 * @param name "" if only the server is given
 * @param server "" if only the name is given
 * @param metadata the labels and annotations of its cluster Secret, as far as they are given
 */
public record ArgoDestination(String name, String server, Mapping metadata, Position at) {
    static final Shape SHAPE =
            Shape.fields().with(Shape.TEXT, "name", "server").with(Shape.TEXT_MAP, "labels", "annotations");

    /** Reads a value that has the {@link #SHAPE}. Throws a {@link Problem} if it names no cluster. */
    static Optional<ArgoDestination> of(Node written) {
        if (!(written instanceof Mapping map)) {
            return Optional.empty();
        } else if ((map.text("name") + map.text("server")).isEmpty()) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    map.at(),
                    "destination needs a name or a server",
                    "write them as your Applications do; the cluster that runs Argo CD is {name: in-cluster}");
        }
        return Optional.of(new ArgoDestination(
                map.text("name"), map.text("server"), map.without("name").without("server"), map.at()));
    }
}
