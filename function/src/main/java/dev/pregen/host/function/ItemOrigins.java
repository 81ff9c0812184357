package dev.pregen.host.function;

import dev.pregen.krm.HostKeys;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Says which file a place in a ResourceList came from. A host rewrites the text, so its lines are not the file's. */
final class ItemOrigins {
    private final ResourceList list;
    private final TreeMap<Integer, Node> byOffset = new TreeMap<>();

    ItemOrigins(ResourceList list) {
        this.list = list;
    }

    /** Nothing for a list that no host made: the user has that text, and its lines. */
    Optional<String> fileAt(int offset) {
        return itemAt(offset).flatMap(this::fileOf);
    }

    /** The path from the root package of the item that holds a place, if the list has that place. */
    Optional<String> pathAt(Position at) {
        return at.source().equals(list.document().root().at().source())
                ? itemAt(at.offset()).map(list.paths()::of)
                : Optional.empty();
    }

    private Optional<Node> itemAt(int offset) {
        if (byOffset.isEmpty()) {
            list.items().forEach(item -> byOffset.put(item.at().offset(), item));
            byOffset.put(list.functionConfig().at().offset(), list.functionConfig());
        }
        return Optional.ofNullable(byOffset.floorEntry(offset)).map(Map.Entry::getValue);
    }

    private Optional<String> fileOf(Node item) {
        // A second function in one kustomize build is sent invented paths.
        if (ResourceList.annotations(item).has(HostKeys.KUSTOMIZE_ID)) {
            return Optional.of("kustomize's " + item.text("kind") + " " + item.text("metadata", "name"));
        }
        String path = list.paths().of(item);
        if (path.isEmpty() && list.isConfig(item)) {
            path = list.items().stream()
                    .filter(other -> list.isConfig(other) && !list.paths().isInSubpackage(other))
                    .map(HostKeys::path)
                    .findFirst()
                    .orElse("");
        }
        return path.isEmpty() ? Optional.empty() : Optional.of(path);
    }
}
