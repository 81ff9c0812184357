package dev.pregen.yaml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable JSON value that remembers where it was read. Equality ignores positions and the order of keys. */
public sealed interface Node permits Mapping, Sequence, Node.Text, Node.Int, Node.Real, Node.Bool, Node.Null {
    /** Where the value is written. A map or list under a key has the position of that key. */
    Position at();

    static Text of(String value) {
        return new Text(value, Position.NONE);
    }

    static Int of(long value) {
        return new Int(value, Position.NONE);
    }

    static Bool of(boolean value) {
        return value ? Bool.TRUE : Bool.FALSE;
    }

    /** A finite number. A whole one becomes an {@link Int}, as it does on its way through JSON. */
    static Node number(double value) {
        return number(value, Position.NONE);
    }

    static Node number(double value, Position at) {
        return value == Math.rint(value) && Math.abs(value) < 0x1p63 ? new Int((long) value, at) : new Real(value, at);
    }

    /** The value at a path of keys; {@link Null} when any step is absent or no map. */
    default Node find(String... path) {
        Node node = this;
        for (String key : path) {
            node = node instanceof Mapping map ? map.get(key) : null;
            if (node == null) {
                return Null.NULL;
            }
        }
        return node;
    }

    /** As {@link #find(String...)}. This and the other overloads spare the hottest calls an array. */
    default Node find(String key) {
        Node value = this instanceof Mapping map ? map.get(key) : null;
        return value == null ? Null.NULL : value;
    }

    default String text() {
        return this instanceof Text text ? text.value() : "";
    }

    default String text(String key) {
        return this instanceof Mapping map && map.get(key) instanceof Text text ? text.value() : "";
    }

    /** The string at a path, or "". */
    default String text(String... path) {
        return find(path) instanceof Text text ? text.value() : "";
    }

    /** Whether there is a value at a path, and it is not null. */
    default boolean isSet(String... path) {
        return !(find(path) instanceof Null);
    }

    default boolean isTrue(String... path) {
        return find(path) instanceof Bool bool && bool.value();
    }

    /** Whether the value at a path is false. An absent one is neither true nor false. */
    default boolean isFalse(String... path) {
        return find(path) instanceof Bool bool && !bool.value();
    }

    default Mapping mapping() {
        return this instanceof Mapping map ? map : Mapping.empty();
    }

    default Mapping mapping(String key) {
        return this instanceof Mapping map && map.get(key) instanceof Mapping value ? value : Mapping.empty();
    }

    /** The map at a path, or an empty one. */
    default Mapping mapping(String... path) {
        return find(path) instanceof Mapping map ? map : Mapping.empty();
    }

    /** The items of the list at a path, or none. */
    default List<Node> list(String... path) {
        return find(path) instanceof Sequence list ? list.items() : List.of();
    }

    /** The strings of the list at a path, with "" for any other item. */
    default List<String> texts(String... path) {
        return list(path).stream().map(Node::text).toList();
    }

    /** The values of a map, or the items of a list. A scalar has none. */
    default List<Node> children() {
        return this instanceof Sequence list ? list.items() : List.of();
    }

    default boolean isScalar() {
        return !(this instanceof Mapping || this instanceof Sequence);
    }

    /** What messages call this type of value, such as "a list". */
    default String typeName() {
        if (this instanceof Mapping) {
            return "a map";
        } else if (this instanceof Sequence) {
            return "a list";
        } else if (this instanceof Text) {
            return "a string";
        } else if (this instanceof Bool) {
            return "a boolean";
        }
        return this instanceof Null ? "null" : "a number";
    }

    /** A string. */
    record Text(String value, Position at) implements Node {
        /**
         * Where a character of the value is written. Folding and indentation change only white space, so the two
         * texts are walked side by side over the rest.
         */
        public Position positionOf(int index) {
            String written = at.source().text();
            int offset = at.offset();
            while (offset < written.length() && "&!".indexOf(written.charAt(offset)) >= 0) {
                offset = skip(written, skip(written, offset, false), true);
            }
            char style = offset < written.length() ? written.charAt(offset) : ' ';
            if (style == '|' || style == '>') {
                offset = at.source().nextLine(offset);
            } else if (style == '"' || style == '\'') {
                offset++;
            }
            for (int i = 0; i < Math.min(index, value.length()); i++) {
                char c = value.charAt(i);
                if (!Character.isWhitespace(c)) {
                    int found = written.indexOf(c, offset);
                    if (found < 0) {
                        return at;
                    }
                    offset = found + (style == '\'' && c == '\'' ? 2 : 1);
                }
            }
            return at.source()
                    .at(index < value.length() ? skip(written, offset, true) : Math.min(offset, written.length()));
        }

        private static int skip(String text, int from, boolean space) {
            int offset = Math.min(from, text.length());
            while (offset < text.length() && Character.isWhitespace(text.charAt(offset)) == space) {
                offset++;
            }
            return offset;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Text that && value.equals(that.value);
        }

        @Override
        public int hashCode() {
            return value.hashCode();
        }

        @Override
        public String toString() {
            return Json.write(this);
        }
    }

    /** A whole number. */
    record Int(long value, Position at) implements Node {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Int that && value == that.value;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(value);
        }

        @Override
        public String toString() {
            return Long.toString(value);
        }
    }

    /** A finite number that no {@link Int} can hold. Make one with {@link Node#number}. */
    record Real(double value, Position at) implements Node {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Real that && value == that.value;
        }

        @Override
        public int hashCode() {
            return Double.hashCode(value);
        }

        @Override
        public String toString() {
            return Json.number(value);
        }
    }

    /** A boolean. */
    record Bool(boolean value, Position at) implements Node {
        public static final Bool TRUE = new Bool(true, Position.NONE);
        public static final Bool FALSE = new Bool(false, Position.NONE);

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Bool that && value == that.value;
        }

        @Override
        public int hashCode() {
            return Boolean.hashCode(value);
        }

        @Override
        public String toString() {
            return Boolean.toString(value);
        }
    }

    /** JSON's null. */
    record Null(Position at) implements Node {
        public static final Null NULL = new Null(Position.NONE);

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Null;
        }

        @Override
        public int hashCode() {
            return 0;
        }

        @Override
        public String toString() {
            return "null";
        }
    }
}
