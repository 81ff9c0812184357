package dev.pregen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Plays the commands of an approval case, and records what a terminal would show. */
final class Transcript {
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

    private final Path folder;
    private final StringBuilder text = new StringBuilder();

    private final Listener listener;

    /** Hears of each run of pregen before it starts. */
    interface Listener {
        void before(List<String> args, byte[] stdin) throws IOException;
    }

    private Transcript(Path folder, Listener listener) {
        this.listener = listener;
        this.folder = folder;
    }

    static String of(Path folder) throws IOException {
        return of(folder, (args, stdin) -> {});
    }

    static String of(Path folder, Listener listener) throws IOException {
        Transcript transcript = new Transcript(folder, listener);
        for (String line : Files.readAllLines(folder.resolve("command"))) {
            if (line.isBlank() || line.startsWith("#")) {
                transcript.text.append(line).append('\n');
            } else {
                transcript.text.append("$ ").append(line).append('\n');
                transcript.play(words(line));
            }
        }
        return transcript.text.toString();
    }

    static List<String> words(String line) {
        return WORD.matcher(line)
                .results()
                .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3))
                .toList();
    }

    private void play(List<String> words) throws IOException {
        switch (words.get(0)) {
            case "pregen" -> pregen(new ArrayList<>(words.subList(1, words.size())));
            case "cat" -> text.append(Files.readString(folder.resolve(words.get(1))));
            case "ls" ->
                Folders.read(folder.resolve(words.get(1)))
                        .keySet()
                        .forEach(file -> text.append(file).append('\n'));
            case "cp" -> Folders.write(folder.resolve(words.get(2)), Files.readString(folder.resolve(words.get(1))));
            case "rm" -> Files.delete(folder.resolve(words.get(1)));
            case "replace" -> {
                String before = Files.readString(folder.resolve(words.get(1)));
                String old = words.get(2).replace("\\n", "\n");
                assertThat(before).contains(old);
                Files.writeString(
                        folder.resolve(words.get(1)),
                        before.replace(old, words.get(3).replace("\\n", "\n")));
            }
            default -> throw new IllegalArgumentException("no such command: " + words.get(0));
        }
    }

    private void pregen(List<String> args) throws IOException {
        Optional<Path> in = redirection("<", args);
        Optional<Path> out = redirection(">", args);
        byte[] stdin = in.isPresent() ? Files.readAllBytes(in.get()) : new byte[0];
        listener.before(args, stdin);
        Pregen.Output output = Pregen.run(folder, stdin, Map.of(), args);
        if (out.isPresent()) {
            Folders.write(out.get(), output.out());
        } else {
            text.append(output.out());
        }
        text.append(output.err().isEmpty() ? "" : "[stderr]\n" + output.err());
        text.append(output.exit() == 0 ? "" : "[exit " + output.exit() + "]\n");
    }

    private Optional<Path> redirection(String operator, List<String> args) {
        int at = args.indexOf(operator);
        if (at < 0) {
            return Optional.empty();
        }
        args.remove(at);
        return Optional.of(folder.resolve(args.remove(at)));
    }
}
