package dev.pregen.yaml;

/** A place in an input. Lines and columns are worked out only when a message needs them. */
public record Position(Source source, int offset) {
    /** The position of a value that was computed, not read. */
    public static final Position NONE = new Source("", "").at(0);

    public boolean known() {
        return !source.name().isEmpty();
    }

    public int line() {
        return source.line(offset);
    }

    public int column() {
        return offset - source.lineStart(offset) + 1;
    }

    /** The name of the file that it is in, or "". */
    public String file() {
        return source.fileAt(offset);
    }

    public String withColumn() {
        return source.describe(offset, true);
    }

    @Override
    public String toString() {
        return source.describe(offset, false);
    }
}
