package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** The real kpt, with pregen as an exec function. */
final class Kpt {
    private Kpt() {}

    /** Renders in place, and gives pregen's messages. */
    static String render(Path folder) throws IOException {
        Output output = tryRender(folder);
        Shell.succeeded(output);
        return String.join(
                "\n",
                output.err().lines().filter(line -> line.startsWith("    [")).toList());
    }

    /** The messages of a render that must fail and change nothing. */
    static String refused(Path folder) throws IOException {
        Map<String, String> before = files(folder);
        Output output = tryRender(folder);
        assertThat(output.exit()).as(output.err()).isOne();
        assertThat(files(folder)).isEqualTo(before);
        return output.err();
    }

    private static Output tryRender(Path folder) throws IOException {
        for (Map.Entry<String, String> file : Folders.read(folder).entrySet()) {
            if (file.getKey().endsWith("Kptfile")) {
                Files.writeString(
                        folder.resolve(file.getKey()),
                        file.getValue().replaceAll("image: localhost/pregen:.*", "exec: pregen"));
            }
        }
        return Shell.in(folder).run("kpt", "fn", "render", "--allow-exec", "--truncate-output=false");
    }

    static Output eval(Path folder, String... flags) {
        List<String> command =
                new ArrayList<>(List.of("kpt", "fn", "eval", "--exec=pregen", "--truncate-output=false"));
        command.addAll(List.of(flags));
        return Shell.in(folder).run(command.toArray(String[]::new));
    }

    /** A package's files but its Kptfiles, in which kpt keeps its own records. */
    static SortedMap<String, String> files(Path folder) throws IOException {
        SortedMap<String, String> files = Folders.read(folder);
        files.keySet().removeIf(file -> file.endsWith("Kptfile"));
        return files;
    }
}
