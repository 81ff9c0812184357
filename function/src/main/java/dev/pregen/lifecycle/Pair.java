package dev.pregen.lifecycle;

import dev.pregen.krm.Resource;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Rule;
import org.jspecify.annotations.Nullable;

/** A rule's id and a trigger's key. */
public record Pair(String rule, String trigger) implements Comparable<Pair> {
    static Pair of(Rule rule, Resource trigger) {
        return new Pair(rule.id(), trigger.key());
    }

    static Pair of(Marks marks) {
        return new Pair(marks.rule(), marks.trigger());
    }

    @Override
    public int compareTo(Pair other) {
        int order = trigger.compareTo(other.trigger);
        return order != 0 ? order : rule.compareTo(other.rule);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pair that && rule.equals(that.rule) && trigger.equals(that.trigger);
    }

    @Override
    public int hashCode() {
        return rule.hashCode() * 0x9E3779B1 + trigger.hashCode();
    }
}
