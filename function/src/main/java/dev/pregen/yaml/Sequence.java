package dev.pregen.yaml;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of values. */
public record Sequence(List<Node> items, Position at) implements Node {
    public Sequence {
        items = List.copyOf(items);
    }

    public static Sequence of(List<? extends Node> items) {
        return new Sequence(List.copyOf(items), Position.NONE);
    }

    public static Sequence ofTexts(Collection<String> texts) {
        return of(texts.stream().map(Node::of).toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sequence that && items.equals(that.items);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }

    @Override
    public String toString() {
        return Json.write(this);
    }
}
