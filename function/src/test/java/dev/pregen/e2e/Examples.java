package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The folders of kptfile-examples, and the objects in a text. */
public final class Examples {
    public static final Path ROOT = Pregen.ROOT.resolve("kptfile-examples");

    private Examples() {}

    public static Path copy(String example, Path to) throws IOException {
        Folders.copy(ROOT.resolve(example), to);
        return to;
    }

    /** A copy without its committed output. */
    public static Path copyInputs(String example, Path to) throws IOException {
        for (String file : Folders.read(copy(example, to)).keySet()) {
            if (file.contains("generated/")) {
                Files.delete(to.resolve(file));
            }
        }
        return to;
    }

    public static String read(String file) throws IOException {
        return Files.readString(ROOT.resolve(file));
    }

    public static void replace(Path file, String old, String replacement) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains(old);
        Files.writeString(file, text.replace(old, replacement));
    }

    public static List<Mapping> objects(String yaml) {
        return Yaml.read(new Source("output", yaml)).stream()
                .filter(document -> !document.isEmpty())
                .map(document -> document.root().mapping())
                .toList();
    }

    /** The objects of every file, for comparing folders whatever their layout. */
    public static SortedMap<String, List<Mapping>> objectsByFile(Path folder) throws IOException {
        SortedMap<String, List<Mapping>> objects = new TreeMap<>();
        Folders.read(folder).forEach((file, text) -> objects.put(file, objects(text)));
        return objects;
    }

    /** As Kind/namespace/name, or Kind/name. */
    public static List<String> ids(String yaml) {
        return objects(yaml).stream()
                .map(object -> Resource.of(object).id().key())
                .toList();
    }

    static List<String> kptPackages() throws IOException {
        try (Stream<Path> folders = Files.list(ROOT.resolve("kpt"))) {
            return folders.filter(Files::isDirectory)
                    .map(folder -> "kpt/" + folder.getFileName())
                    .sorted()
                    .toList();
        }
    }
}
