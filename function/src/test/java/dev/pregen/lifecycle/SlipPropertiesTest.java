package dev.pregen.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.lifecycle.RuleSpec.Form;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One slip in a rendered repository must lose nothing. Each seed gives one repository and one slip. */
class SlipPropertiesTest {
    private static final String RIGHT_COMMAND =
            "render tenants more.yaml --policy policies --context sources --out out";

    @TempDir
    Path root;

    static IntStream seeds() {
        return IntStream.range(0, 250);
    }

    /** The repository as it was meant, and the same with a slip. */
    private record Attempt(Map<String, String> files, List<String> command) {
        Pregen.Output run(Path root, String... flags) throws IOException {
            for (String old : Folders.read(root).keySet()) {
                if (!old.startsWith("out/")) {
                    Files.delete(root.resolve(old));
                }
            }
            for (Map.Entry<String, String> file : files.entrySet()) {
                Folders.write(root.resolve(file.getKey()), file.getValue());
            }
            return Pregen.run(
                    root, Stream.concat(command.stream(), Stream.of(flags)).toArray(String[]::new));
        }
    }

    private static Attempt meant(Random random) {
        Map<String, String> files = new TreeMap<>();
        files.put("tenants/bank.yaml", namespace("bank"));
        files.put("tenants/shop.yaml", namespace("shop"));
        files.put("more.yaml", namespace("web") + "---\n" + namespace("zoo"));
        for (String name : List.of("one", "two")) {
            files.put(
                    "sources/" + name + ".yaml",
                    block(
                            "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: platform, labels: {pick: %s}}, data: {v: s}}"
                                    .formatted(name, name)));
            Form form = List.of(Form.values()).get(random.nextInt(Form.values().length));
            files.put(
                    "policies/" + name + ".yaml",
                    block(RuleSpec.of(form, true).named(name).giving(name).yaml()));
        }
        return new Attempt(files, List.of(RIGHT_COMMAND.split(" ", -1)));
    }

    private static String namespace(String name) {
        return block("{apiVersion: v1, kind: Namespace, metadata: {name: " + name + ", labels: {"
                + Repository.tenant("small") + "}}}");
    }

    /** One field a line, so that a slip in a line or an indent touches one field. */
    private static String block(String yaml) {
        return Yaml.write(Yaml.parse(yaml));
    }

    /** A slip, and the text that it dropped or garbled. */
    private record Slip(Attempt attempt, String file, String text, boolean indent) {}

    private static Slip slip(Attempt meant, Random random) {
        Map<String, String> files = new TreeMap<>(meant.files());
        List<String> command = new ArrayList<>(meant.command());
        String file = List.copyOf(files.keySet()).get(random.nextInt(files.size()));
        List<String> lines = new ArrayList<>(files.get(file).lines().toList());
        int line = random.nextInt(lines.size());
        int word = 1 + random.nextInt(command.size() - 3);
        String text = lines.get(line);
        int kind = random.nextInt(12);
        switch (kind) {
            case 0 -> command.remove(word);
            case 1 -> command.set(word, garbled(command.get(word), random));
            case 2 -> command.subList(3 + 2 * (word % 2), 5 + 2 * (word % 2)).clear();
            case 3 -> command.addAll(4, List.of(command.remove(4) + "/one.yaml", "policies/two.yaml"));
            case 4, 5 -> lines.clear();
            case 6, 7 -> lines.remove(line);
            case 8, 9 -> lines.set(line, garbled(text, random));
            case 10 -> lines.set(line, "  " + text);
            default -> lines.set(line, text.replaceFirst("^  ", ""));
        }
        files.put(file, kind == 5 ? "404: Not Found\n" : String.join("\n", lines) + "\n");
        if (kind == 4) {
            files.remove(file);
        }
        Attempt attempt = new Attempt(files, command);
        return kind < 4
                ? new Slip(
                        attempt,
                        "",
                        command.contains("tenants") && command.contains("more.yaml") ? "flag" : "path",
                        false)
                : new Slip(attempt, file, kind < 6 ? "file" : text.strip(), kind >= 10);
    }

    private static String garbled(String text, Random random) {
        int start = text.length() - text.stripLeading().length();
        return new StringBuilder(text)
                .deleteCharAt(start + random.nextInt(text.length() - start))
                .toString();
    }

    /**
     * Whether the slip can be read as a request that somebody might mean: fewer triggers or policies, another label or
     * name, or another selector. Only such a slip may delete.
     */
    private static boolean isAnotherRequest(Slip slip) {
        if (slip.indent()) {
            return false;
        } else if (slip.file().isEmpty()) {
            return slip.text().equals("path");
        } else if (slip.text().equals("file")) {
            return !slip.file().startsWith("sources/");
        }
        return slip.text().matches("(- )?(name|namespace|tenant|pick|expression|list): .*");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void underStrictASlipDeletesNothingUnlessItIsAnotherRequest(int seed) throws IOException {
        Random random = new Random(seed * 7919L);
        Attempt meant = meant(random);
        assertThat(meant.run(root, "--strict").exit()).isZero();
        SortedMap<String, String> before = Folders.read(root.resolve("out"));
        Slip slip = slip(meant, random);
        Pregen.Output output = slip.attempt().run(root, "--strict");
        SortedMap<String, String> after = Folders.read(root.resolve("out"));
        assertThat(output.err()).doesNotContain("[internal-error]");
        if (output.exit() != 0) {
            assertThat(after).isEqualTo(before);
        } else if (!after.keySet().containsAll(before.keySet())) {
            assertThat(isAnotherRequest(slip)).as("%s%n%s", slip, output.err()).isTrue();
            assertThat(output.err()).contains("[deleted]");
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void undoingASlipRestoresEveryTarget(int seed) throws IOException {
        Random random = new Random(seed * 7919L);
        Attempt meant = meant(random);
        assertThat(meant.run(root).exit()).isZero();
        SortedMap<String, String> before = Folders.read(root.resolve("out"));
        assertThat(before).hasSize(9);
        before.remove("pregen-ledger.yaml");
        Slip slip = slip(meant, random);
        slip.attempt().run(root);
        Pregen.Output output = meant.run(root);
        assertThat(output.exit()).as("%s%n%s", slip, output.err()).isZero();
        assertThat(Folders.read(root.resolve("out"))).as("%s", slip).containsAllEntriesOf(before);
    }
}
