package dev.pregen.cluster.validation;

import dev.pregen.diagnostic.Spelling;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A place in an object, which may be absent. As in Go, an absent or null field reads as "", 0, false or empty. Reading
 * a value that is {@linkplain Review#isUndecided undecided} throws {@link Undecided}, so no rule can depend on one.
 */
final class Field {
    private final Review review;
    private final @Nullable Field parent;
    private final String key;
    private final int index;
    private final boolean entry;
    private final Node node;

    /** Ends a rule that needs a value which only the applier will know. */
    static final class Undecided extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Undecided() {
            super(null, null, false, false);
        }
    }

    private Field(Review review, @Nullable Field parent, String key, int index, boolean entry, Node node) {
        this.review = review;
        this.parent = parent;
        this.key = key;
        this.index = index;
        this.entry = entry;
        this.node = node;
    }

    static Field root(Review review, Node object) {
        return new Field(review, null, "", -1, false, object);
    }

    Review review() {
        return review;
    }

    Node node() {
        return node;
    }

    boolean isRoot() {
        return parent == null;
    }

    String key() {
        return key;
    }

    /** This place with another value, such as the one with its defaults. */
    Field holding(Node value) {
        return new Field(review, parent, key, index, entry, value);
    }

    Field get(String name) {
        return new Field(review, this, name, -1, false, child(name));
    }

    /** The value of a key that the user chose, as opposed to one that the schema names. */
    Field entry(String name) {
        return new Field(review, this, name, -1, true, child(name));
    }

    private Node child(String name) {
        Node child = decided() instanceof Mapping map ? map.get(name) : null;
        return child == null ? Null.NULL : child;
    }

    List<Field> entries() {
        if (!(decided() instanceof Mapping map)) {
            return List.of();
        }
        List<Field> entries = new ArrayList<>(map.size());
        for (int i = 0; i < map.size(); i++) {
            entries.add(new Field(review, this, map.key(i), -1, true, map.value(i)));
        }
        return entries;
    }

    List<Field> items() {
        if (!(decided() instanceof Sequence list)) {
            return List.of();
        }
        List<Field> items = new ArrayList<>(list.items().size());
        for (int i = 0; i < list.items().size(); i++) {
            items.add(new Field(review, this, "", i, false, list.items().get(i)));
        }
        return items;
    }

    /** Whether a map has the key, even with a null. */
    boolean has(String name) {
        Mapping map = decided().mapping();
        if (map.has(name)) {
            return true;
        }
        for (int i = 0; i < map.size(); i++) {
            if (review.hasVariable(map.key(i))) {
                throw new Undecided();
            }
        }
        return false;
    }

    boolean isUndecided() {
        return review.isUndecided(node);
    }

    private Node decided() {
        if (isUndecided()) {
            throw new Undecided();
        }
        return node;
    }

    boolean isSet() {
        return !(node instanceof Null);
    }

    boolean isEmpty() {
        return node instanceof Null
                || (node instanceof Text text && text.value().isEmpty())
                || (node instanceof Sequence list && list.items().isEmpty())
                || (node instanceof Mapping map && map.isEmpty());
    }

    String text() {
        return decided() instanceof Text text ? text.value() : "";
    }

    /** The string, or the server's default for an empty one. */
    String textOr(String preset) {
        return isEmpty() ? preset : text();
    }

    boolean is(String value) {
        return text().equals(value);
    }

    long number() {
        return decided() instanceof Int number ? number.value() : 0;
    }

    boolean isTrue() {
        return decided() instanceof Bool bool && bool.value();
    }

    BigDecimal quantity() {
        return review.quantity(decided()).orElse(BigDecimal.ZERO);
    }

    /** The fields with these names that are set. */
    List<Field> setAmong(String... names) {
        List<Field> set = new ArrayList<>();
        for (String name : names) {
            if (get(name).isSet()) {
                set.add(get(name));
            }
        }
        return set;
    }

    /** Refuses the value, or its absence. The hint is the rule that it breaks. */
    void refuse(String hint) {
        refuse(isSet() ? "has an invalid " + path() + review.shown(node) : "has no " + path(), hint);
    }

    /** Refuses the object for this field. The predicate follows the object's kind in the message. */
    void refuse(String predicate, String hint) {
        review.refuse(this, predicate, hint);
    }

    void refuseKey(String hint) {
        if (!review.hasVariable(key) && parent != null) {
            refuse("has an invalid key in " + parent.path() + ": " + review.quotedKey(key), hint);
        }
    }

    /** Refuses a field that is set. */
    void forbid(String hint) {
        if (isSet()) {
            refuse("cannot have " + path(), hint);
        }
    }

    void forbidIfGiven(String hint) {
        if (!isEmpty()) {
            forbid(hint);
        }
    }

    /** Refuses a field that is empty, and tells whether it has a value. */
    boolean require(String hint) {
        if (isEmpty()) {
            refuse((isSet() ? "has an empty " : "has no ") + path(), hint);
        }
        return !isEmpty();
    }

    /** Refuses a string that breaks its syntax. */
    void match(Syntax syntax) {
        if (!isUndecided() && !syntax.fits(text())) {
            refuse(syntax.rule());
        }
    }

    void matchIfGiven(Syntax syntax) {
        if (!isEmpty()) {
            match(syntax);
        }
    }

    void oneOf(List<String> allowed) {
        if (!isUndecided() && !allowed.contains(text())) {
            refuse(Spelling.hint(text(), allowed));
        }
    }

    /** Refuses a number that is set and out of range. */
    void between(long least, long most) {
        if (node instanceof Int number && (number.value() < least || number.value() > most)) {
            refuse(
                    most == Long.MAX_VALUE
                            ? "it must be at least " + least
                            : "it must be from " + least + " to " + most);
        }
    }

    void atLeast(long least) {
        between(least, Long.MAX_VALUE);
    }

    /** Refuses this field if an earlier one had the same identity. */
    void unique(Set<Object> seen, Object identity, String hint) {
        if (!seen.add(identity)) {
            refuse("has a duplicate " + path() + review.shown(node), hint);
        }
    }

    /** Refuses a struct unless exactly one of the fields is set. */
    void exactlyOne(String... names) {
        List<Field> set = setAmong(names);
        String hint = "give exactly one of: " + String.join(", ", names);
        if (set.isEmpty()) {
            refuse("has an incomplete " + path(), hint);
        } else if (set.size() > 1) {
            set.get(1).forbid(hint);
        }
    }

    /** Such as {@code spec.limits[0].max[cpu]}, or "" for the object itself. */
    String path() {
        if (parent == null) {
            return "";
        }
        String above = parent.path();
        if (index >= 0 || entry) {
            return above + "[" + (entry ? review.shownKey(key) : String.valueOf(index)) + "]";
        }
        return above.isEmpty() ? key : above + "." + key;
    }

    /** The fields from the object itself down to this one. */
    List<Field> lineage() {
        List<Field> lineage = parent == null ? new ArrayList<>() : parent.lineage();
        lineage.add(this);
        return lineage;
    }

    /** What another tree has in this field's place, given what it has in the parent's. */
    @Nullable
    Node counterpart(@Nullable Node ofParent) {
        if (index >= 0) {
            return ofParent instanceof Sequence list && index < list.items().size()
                    ? list.items().get(index)
                    : null;
        }
        return ofParent instanceof Mapping map ? map.get(key) : null;
    }
}
