package dev.pregen.host.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.convert.ConvertedFile;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.IoErrors;
import dev.pregen.krm.Resource;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The folder that {@code convert --to} writes. */
public final class ConvertedFolder {
    private ConvertedFolder() {}

    /** Writes one file for each name among the originals, or nothing if any of them exists. Gives their paths. */
    public static List<String> write(UserPath folder, List<ConvertedFile> files) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (ConvertedFile file : files) {
            texts.merge(nameOf(file.original()), file.text(), (first, next) -> first + "---\n" + next);
        }
        for (String name : texts.keySet()) {
            if (Files.exists(folder.path().resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new Problem(
                        OutputCode.PATH_OCCUPIED,
                        Position.NONE,
                        Path.of(folder.name(), name) + " is already there, and convert overwrites nothing",
                        "give --to an empty folder");
            }
        }
        List<String> written = new ArrayList<>();
        texts.forEach((name, text) -> {
            String shown = Path.of(folder.name(), name).toString();
            try {
                Files.createDirectories(folder.path());
                Disk.REAL.create(folder.path().resolve(name), text.getBytes(UTF_8));
            } catch (IOException failure) {
                throw IoErrors.writing("cannot write", shown, failure);
            }
            written.add(shown);
        });
        return written;
    }

    private static String nameOf(Resource original) {
        String name = (original.namespace().isEmpty() ? "" : original.namespace() + "-") + original.name();
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9.-]|^\\.", "_") + ".yaml";
    }
}
