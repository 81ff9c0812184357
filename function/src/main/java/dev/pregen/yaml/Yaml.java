package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.TreeReader.Repeats;
import java.util.List;

/** Reads YAML, and so JSON, as kubectl does, and writes YAML that every reader takes the same way. */
public final class Yaml {
    public static final int MAX_DEPTH = 200;

    /** What all the aliases of one input may expand to. Sixteen characters of a string count as one value. */
    public static final int MAX_ALIASED_VALUES = 5_000_000;

    private Yaml() {}

    /** Every document of a text, empty ones included. */
    public static List<Document> read(Source source) {
        return read(source, Repeats.REFUSED);
    }

    /**
     * As {@link #read}, but a resource may repeat a key below its top level, as Helm charts do. The last value wins, and
     * the caller must ask for {@link Mapping#repeatedKey} before it relies on the resource.
     */
    public static List<Document> readLeniently(Source source) {
        return read(source, Repeats.NOTED);
    }

    private static List<Document> read(Source source, Repeats repeats) {
        return new TreeReader(source, repeats).read();
    }

    /** The first document of a string, or null's node. Of two equal keys the last wins, as in Kyverno's parse_yaml. */
    public static Node parse(String text) {
        return parse(new Source("", text));
    }

    /** The same for a file. kustomize reads a kustomization so. */
    public static Node parse(Source source) {
        List<Document> documents = read(source, Repeats.IGNORED);
        return documents.isEmpty() ? Null.NULL : documents.get(0).root();
    }

    /** As {@link #parse}, for every document. */
    public static List<Node> parseAll(String text) {
        return read(new Source("", text), Repeats.IGNORED).stream()
                .map(Document::root)
                .toList();
    }

    /** Whether an edited text still gives the value that it should. */
    static boolean readsAs(String text, Node expected) {
        try {
            return parse(text).equals(expected);
        } catch (YamlException broken) {
            return false;
        }
    }

    /** One block document, without {@code ---}. */
    public static String write(Node node) {
        return write(node, PlainForms.NONE);
    }

    /** As {@link #write}, for a document that was read and is passed on: its scalars keep {@linkplain PlainForms their spelling}. */
    public static String writeAsSpelt(Node node) {
        return write(node, PlainForms.of(node));
    }

    private static String write(Node node, PlainForms forms) {
        return new String(
                new BlockWriter(Integer.MAX_VALUE, Integer.MAX_VALUE)
                        .write(node, forms)
                        .orElseThrow(),
                UTF_8);
    }
}
