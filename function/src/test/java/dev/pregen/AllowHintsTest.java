package dev.pregen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Severity;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs each command of the approval cases strictly, and follows every hint that names an entry of option allow. */
class AllowHintsTest {
    /** A run has at most one such message, and it is about no rule, object or path. */
    private static final Set<String> WITHOUT_SUBJECT = Set.of(
            "destination-unseen",
            "no-generate-rule",
            "no-resources",
            "nothing-tested",
            "rbac-incomplete",
            "step-has-selectors");

    /** These need a build or a repository. Their tests call {@link SampleRepository#refusedUntilAllowed}. */
    private static final Set<String> FOLLOWED_ELSEWHERE = Set.of(
            "namespace-undeclared",
            "path-missing",
            "source-unseen",
            "other-output-listed",
            "output-moved",
            "output-not-patched",
            "placeholder-remains");

    @TempDir
    Path scratch;

    private final Set<String> followed = new TreeSet<>();
    private int copies;

    @Test
    void eachHintPassesItsOwnCaseAndNoOther() throws IOException {
        try (Stream<Path> folders = Files.walk(Pregen.ROOT.resolve("testdata"), 2)) {
            for (Path source : folders.filter(folder -> Files.exists(folder.resolve("command")))
                    .toList()) {
                Path folder = copy(source);
                Transcript.of(folder, (args, stdin) -> follow(source, new Command(folder, args, stdin)));
            }
        }

        assertThat(followed)
                .containsAll(Code.all().stream()
                        .filter(code -> code.entry().severity() == Severity.WARNING)
                        .map(Code::id)
                        .filter(code -> !FOLLOWED_ELSEWHERE.contains(code))
                        .toList());
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Command(Path folder, List<String> args, byte[] stdin) {}

    private void follow(Path source, Command command) throws IOException {
        List<String> entries = Pregen.allowEntries(run(command, ""));
        for (String entry : entries) {
            String where = source.getFileName() + ": " + command.args() + " with " + entry;
            String code = entry.split(":", 2)[0];
            Pregen.Output output = run(command, entry);

            assertThat(Pregen.allowEntries(output))
                    .as(where)
                    .doesNotContain(entry)
                    .containsAll(entries.stream()
                            .filter(other -> !other.equals(entry))
                            .toList());
            assertThat(output.err()).as(where).doesNotContain("option allow has " + entry + ",");
            if (entry.contains(":")) {
                assertThat(Pregen.allowEntries(run(command, entry + "-other")))
                        .as(where)
                        .contains(entry);
            } else {
                assertThat(WITHOUT_SUBJECT).as(where).contains(code);
            }
            followed.add(code);
        }
    }

    /** Runs the command in a copy of its folder, and gives the entry in the way that its host takes one. */
    private Pregen.Output run(Command command, String entry) throws IOException {
        List<String> args = new ArrayList<>(command.args());
        args.remove("--no-strict");
        byte[] stdin = command.stdin();
        Map<String, String> environment = Map.of();
        if (!entry.isEmpty() && args.isEmpty()) {
            Mapping list = Yaml.parse(new String(stdin, UTF_8)).mapping();
            stdin = Yaml.write(list.with("functionConfig", allowing(list.mapping("functionConfig"), entry)))
                    .getBytes(UTF_8);
        } else if (!entry.isEmpty() && args.get(0).equals("argocd")) {
            environment = Map.of("ARGOCD_APP_PARAMETERS", "[{\"name\": \"allow\", \"string\": \"" + entry + "\"}]");
        } else if (!entry.isEmpty()) {
            args.addAll(List.of("--allow", entry));
        }
        return Pregen.run(copy(command.folder()), stdin, environment, args);
    }

    private static Mapping allowing(Mapping config, String entry) {
        return switch (config.text("kind")) {
            case "", "ConfigMap" -> put(config.with("kind", "ConfigMap"), List.of("data", "allow"), entry);
            case "PolicySet" -> put(config, List.of("spec", "options", "allow"), entry);
            default -> put(config, List.of("metadata", "annotations", "pregen.dev/allow"), entry);
        };
    }

    private static Mapping put(Mapping map, List<String> path, String entry) {
        String key = path.get(0);
        return path.size() == 1
                ? map.with(key, map.text(key) + "," + entry)
                : map.with(key, put(map.mapping(key), path.subList(1, path.size()), entry));
    }

    private Path copy(Path folder) throws IOException {
        Path copy = scratch.resolve("copy-" + copies++);
        Folders.copy(folder, copy);
        return copy;
    }
}
