package dev.pregen.tree;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.ObjectLists;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Tells a file that has lost its manifests from the files of other tools, which never had any. */
public final class BrokenFiles {
    private static final String RESTORE =
            "restore it; or, if it is no input, delete it or list it under exclude in a PolicySet";

    /** Helm's files may be flat or empty, and may have an apiVersion or a kind. */
    private static final String HELM_FILE = "Chart\\.yaml|values([-._].*)?\\.(ya?ml|json)";

    /** The top-level keys of a piece of a manifest, and of a server's answer to a failed download. */
    private static final String TELLTALE = "(?i)apiVersion|kind|metadata|spec|errors?( .*)?|message|[45]\\d\\d";

    /** A manifest's first key, after the sign or the number that a diff or a listing puts before each line. */
    private static final String PREFIXED = "[-+\\d\\s]+apiVersion";

    private BrokenFiles() {}

    /** For a text that gave no resource. Nothing if it is an empty list of them, or shows that it is another tool's. */
    public static Optional<PassedOver> check(UserPath file, Source source) {
        List<Document> documents;
        try {
            documents = Yaml.readLeniently(source);
        } catch (YamlException broken) {
            PassedOver unparsed = unparsed(file, broken);
            return Optional.of(isHelms(file) ? unparsed.stopping(PassedOver.Stops.NONE) : unparsed);
        }
        String why = "is empty";
        PassedOver.Stops stops = PassedOver.Stops.THOSE_THAT_MAY_DELETE;
        for (Document each : documents) {
            Node document = each.root();
            List<Node> settings = settings(document);
            if (document.mapping().keys().stream().anyMatch(key -> key.matches(PREFIXED))) {
                return Optional.of(new PassedOver(
                        file,
                        Position.NONE,
                        "holds a manifest with something before each line, as when it is copied from a diff",
                        "remove that from each line; or, if it is no input, list it under exclude in a PolicySet",
                        PassedOver.Stops.ALL));
            } else if (ManifestReader.isToolFile(document)
                    || ObjectLists.isList(document)
                    || (isHelms(file) && document instanceof Mapping)
                    || settings.stream().anyMatch(value -> value instanceof Mapping || value instanceof Sequence)) {
                return Optional.empty();
            } else if (!(document instanceof Null)) {
                why = "holds no manifest, as when a download fails or a file is cut short";
                // Flat settings are common, but a line of an error message can look the same.
                stops = settings.isEmpty() ? stops : PassedOver.Stops.THOSE_THAT_DELETE;
            }
        }
        return Optional.of(
                new PassedOver(file, Position.NONE, why, RESTORE, isHelms(file) ? PassedOver.Stops.NONE : stops));
    }

    private static boolean isHelms(UserPath file) {
        return file.fileName().matches(HELM_FILE);
    }

    /**
     * The values of a document that may be some tool's settings. An LFS pointer or a link as text is a string, and has
     * none. Nor does a line of prose count, such as {@code curl: (6) Could not resolve host}.
     */
    private static List<Node> settings(Node document) {
        List<Node> values = new ArrayList<>(document.list());
        for (String key : document.mapping().keys()) {
            if (key.matches(TELLTALE)) {
                return List.of();
            }
            Node value = document.find(key);
            if (!value.isScalar() || !(key + value.text()).contains(" ")) {
                values.add(value);
            }
        }
        return values;
    }

    public static PassedOver unparsed(UserPath file, YamlException broken) {
        return new PassedOver(
                file,
                broken.at(),
                "cannot be read: " + broken.reason(),
                "mend it; or, if it is no input, list it under exclude in a PolicySet",
                PassedOver.Stops.ALL);
    }

    /** For a file whose name is not a manifest's. Nothing if it holds no manifest, or is the backup of a file that is read. */
    static Optional<PassedOver> checkMisnamed(UserPath file) {
        try {
            if (file.parent().has(FileNames.originalsOf(file.fileName()))
                    || !file.isFile()
                    || !file.isInside()
                    || !holdsManifest(file)) {
                return Optional.empty();
            }
        } catch (Problem | YamlException noText) {
            return Optional.empty();
        }
        return Optional.of(new PassedOver(
                file,
                Position.NONE,
                "is not read, since its name does not end in .yaml, .yml or .json",
                "rename it; or, if it is no input, list it under exclude in a PolicySet",
                // A name such as quota.yaml.off may set a file aside on purpose.
                file.fileName().matches("(?i).*\\.(ya?ml|json)\\W.*") && !FileNames.isPlain(file.fileName())
                        ? PassedOver.Stops.THOSE_THAT_MAY_DELETE
                        : PassedOver.Stops.ALL));
    }

    /** A script, a note or a template may quote a manifest, so a file must be one as a whole unless its name is a typo. */
    private static boolean holdsManifest(UserPath file) {
        Source source = file.source();
        String text = source.text();
        if (FileNames.isMistyped(file.fileName())) {
            return ManifestReader.mentionsManifest(text);
        }
        List<Diagnostic> otherParts = new ArrayList<>();
        return text.contains("apiVersion")
                && !text.contains(Marks.RULE)
                && !ManifestReader.read(source, true, otherParts::add).isEmpty()
                && (FileNames.isPlain(file.fileName()) || (otherParts.isEmpty() && !isCodeBlock(text)));
    }

    /** To YAML, the headings of Markdown are comments, and an indented block below them is the document. */
    private static boolean isCodeBlock(String text) {
        return text.lines().allMatch(line -> line.isBlank() || line.startsWith("#") || line.startsWith("    "));
    }

    /** For a kustomization that parses. Without a word, kustomize takes one of two equal keys, and one document. */
    public static Optional<PassedOver> checkKustomization(UserPath file, Source source) {
        List<Document> documents;
        try {
            documents = Yaml.read(source);
        } catch (YamlException repeat) {
            return inPart(file, repeat.at(), "has a " + repeat.reason(), "merge the two");
        }
        Set<String> fields = new HashSet<>();
        for (int i = 0; i < documents.size(); i++) {
            Node root = documents.get(i).root();
            if (i > 0 && !(root instanceof Null)) {
                return inPart(file, root.at(), "has a second document", "remove the line of --- before it");
            }
            for (String key : root.mapping().keys()) {
                if (!fields.add(key.toLowerCase(Locale.ROOT))) {
                    return inPart(file, root.find(key).at(), "has a duplicate key " + Node.of(key), "merge the two");
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<PassedOver> inPart(UserPath file, Position at, String what, String hint) {
        return Optional.of(new PassedOver(
                file, at, what + ", and kustomize passes over one of the two", hint, PassedOver.Stops.ALL));
    }
}
