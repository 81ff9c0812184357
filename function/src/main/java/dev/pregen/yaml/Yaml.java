package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.yaml.Node.Null;
import java.util.ArrayList;
import java.util.List;

/** Reads YAML, and so JSON, as kubectl does, and writes YAML that every reader takes the same way. */
public final class Yaml {
    public static final int MAX_DEPTH = 200;

    /** What all the aliases of one input may expand to. Sixteen characters of a string count as one value. */
    public static final int MAX_ALIASED_VALUES = 5_000_000;

    private Yaml() {}

    /** Every document of a text, empty ones included. */
    public static List<Document> read(Source source) {
        List<Document> documents = new ArrayList<>();
        new TreeReader(source, false).read(documents::add);
        return documents;
    }

    /** The first document of a string, or null's node. Of two equal keys the last wins, as in Kyverno's parse_yaml. */
    public static Node parse(String text) {
        List<Document> documents = new ArrayList<>();
        new TreeReader(new Source("", text), true).read(documents::add);
        return documents.isEmpty() ? Null.NULL : documents.get(0).root();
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
        return new String(
                new BlockWriter(Integer.MAX_VALUE, Integer.MAX_VALUE)
                        .write(node)
                        .orElseThrow(),
                UTF_8);
    }
}
