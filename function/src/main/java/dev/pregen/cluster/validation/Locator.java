package dev.pregen.cluster.validation;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Finds where a field of a target is written. A computed value has no position, or that of the trigger it was read from,
 * so only positions within the given documents count.
 */
final class Locator {
    private final List<Mapping> documents;
    private final IdentityHashMap<Position, Node> written = new IdentityHashMap<>();
    private final int[] ends;

    Locator(List<Mapping> documents) {
        this.documents = documents;
        this.ends = documents.stream().mapToInt(this::index).toArray();
    }

    /** Returns the last offset. */
    private int index(Node node) {
        int end = node.at().offset();
        if (node instanceof Text text && text.value().contains("\n")) {
            // A template in a string has positions of its own.
            end = text.positionOf(text.value().length()).offset();
        }
        for (Node child : node.children()) {
            end = Math.max(end, index(child));
        }
        written.put(node.at(), node);
        return end;
    }

    /** The field's own position, or else that of the nearest field above it, or else the rule's. */
    Position find(Field field, Position rule) {
        Position found = rule;
        Node template = null;
        for (Field step : field.lineage()) {
            Position own = step.node().at();
            Node counterpart = step.counterpart(template);
            if (counterpart == null && template != null && step.lineage().size() == 2) {
                // A classic rule has the top fields of its target under "data".
                counterpart = step.counterpart(template.find("data"));
            }
            if (isWithin(own)) {
                found = own;
                template = written.get(own);
            } else {
                template = counterpart;
                found = counterpart != null && counterpart.at().known() ? counterpart.at() : found;
            }
        }
        return found;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isWithin(Position position) {
        for (int i = 0; i < ends.length && position.known(); i++) {
            Position start = documents.get(i).at();
            if (position.source() == start.source()
                    && position.offset() >= start.offset()
                    && position.offset() <= ends[i]) {
                return true;
            }
        }
        return false;
    }
}
