package dev.pregen.yaml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A list of values. */
public record Sequence(List<Node> items, Position at) implements Node {
    public Sequence {
        items = List.copyOf(items);
    }

    public static Sequence of(List<? extends Node> items) {
        return new Sequence(List.copyOf(items), Position.NONE);
    }

    /** A list with one item for each of the values. */
    public static <T> Sequence of(Collection<T> values, Function<? super T, ? extends Node> item) {
        List<Node> items = new ArrayList<>(values.size());
        for (T value : values) {
            items.add(item.apply(value));
        }
        return of(items);
    }

    public static Sequence ofTexts(Collection<String> texts) {
        return of(texts, Node::of);
    }

    /** A list at the same position, with each item changed. */
    public Sequence map(UnaryOperator<Node> change) {
        return new Sequence(of(items, change).items, at);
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
