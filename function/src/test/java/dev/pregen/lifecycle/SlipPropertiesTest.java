package dev.pregen.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.RuleSpec.Form;
import dev.pregen.rule.Marks;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** One slip in a rendered repository must lose nothing, under any host. Each seed gives one repository and one slip. */
class SlipPropertiesTest {
    private static final String FLAGS = "render tenants more.yaml --policy policies --context sources --out generated";
    private static final String CONFIG = "pregen.yaml";

    enum Way {
        FLAGS,
        POLICY_SET,
        FUNCTION,
        PLUGIN
    }

    @TempDir
    Path root;

    static IntStream seeds() {
        return IntStream.range(0, 250);
    }

    static Stream<Arguments> waysAndSeeds() {
        return Stream.of(Way.values()).flatMap(way -> seeds().mapToObj(seed -> Arguments.of(way, seed)));
    }

    /** The repository as it was meant, or the same with a slip. */
    private record Attempt(Map<String, String> files, List<String> command) {
        void save(Path root) throws IOException {
            for (String old : Folders.read(root).keySet()) {
                if (!old.startsWith("generated/")) {
                    Files.delete(root.resolve(old));
                }
            }
            for (Map.Entry<String, String> file : files.entrySet()) {
                Folders.write(root.resolve(file.getKey()), file.getValue());
            }
        }

        Pregen.Output run(Path root, String... flags) throws IOException {
            save(root);
            return Pregen.run(
                    root, Stream.concat(command.stream(), Stream.of(flags)).toArray(String[]::new));
        }
    }

    private static Attempt meant(Way way, Random random) {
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
        if (way == Way.FLAGS) {
            return new Attempt(files, List.of(FLAGS.split(" ", -1)));
        }
        files.put(CONFIG, block("""
                {apiVersion: pregen.dev/v1, kind: PolicySet, metadata: {name: tenants},
                 spec: {resources: [tenants, more.yaml], policies: [policies], context: [sources], out: generated}}"""));
        return new Attempt(files, List.of("render"));
    }

    private static String namespace(String name) {
        return block("{apiVersion: v1, kind: Namespace, metadata: {name: " + name + ", labels: {"
                + Tenants.tenant("small") + "}}}");
    }

    /** One field a line, so that a slip in a line or an indent touches one field. */
    private static String block(String yaml) {
        return Yaml.write(Yaml.parse(yaml));
    }

    enum Kind {
        DROP_WORD,
        GARBLE_WORD,
        DROP_FLAG,
        SHELL_GLOB,
        DELETE_FILE,
        EMPTY_FILE,
        FAILED_DOWNLOAD,
        DROP_LINE,
        GARBLE_LINE,
        INDENT,
        DEDENT
    }

    /** A slip, and the line that it touched. */
    private record Slip(Attempt attempt, Kind kind, String file, String line) {}

    private static Slip slip(Attempt meant, Random random) {
        Map<String, String> files = new TreeMap<>(meant.files());
        List<String> command = new ArrayList<>(meant.command());
        String file = List.copyOf(files.keySet()).get(random.nextInt(files.size()));
        List<String> lines = new ArrayList<>(files.get(file).lines().toList());
        int line = random.nextInt(lines.size());
        int word = 1 + random.nextInt(6);
        String text = lines.get(line);
        List<Kind> kinds = new ArrayList<>(List.of(Kind.values()));
        kinds.addAll(List.of(Kind.DROP_LINE, Kind.GARBLE_LINE));
        kinds.removeIf(kind -> command.size() == 1 && kind.compareTo(Kind.DELETE_FILE) < 0);
        Kind kind = kinds.get(random.nextInt(kinds.size()));
        switch (kind) {
            case DROP_WORD -> command.remove(word);
            case GARBLE_WORD -> command.set(word, garbled(command.get(word), random));
            case DROP_FLAG ->
                command.subList(3 + 2 * (word % 2), 5 + 2 * (word % 2)).clear();
            case SHELL_GLOB -> command.addAll(4, List.of(command.remove(4) + "/one.yaml", "policies/two.yaml"));
            case DELETE_FILE, EMPTY_FILE -> lines.clear();
            case FAILED_DOWNLOAD -> lines = List.of("404: Not Found");
            case DROP_LINE -> lines.remove(line);
            case GARBLE_LINE -> lines.set(line, garbled(text, random));
            case INDENT -> lines.set(line, "  " + text);
            case DEDENT -> lines.set(line, text.replaceFirst("^  ", ""));
        }
        files.put(file, String.join("\n", lines) + "\n");
        if (kind == Kind.DELETE_FILE) {
            files.remove(file);
        }
        return new Slip(new Attempt(files, command), kind, file, text.strip());
    }

    private static String garbled(String text, Random random) {
        int start = text.length() - text.stripLeading().length();
        return new StringBuilder(text)
                .deleteCharAt(start + random.nextInt(text.length() - start))
                .toString();
    }

    /**
     * Whether the slip can be read as a request that somebody might mean: fewer triggers, or another label or name.
     * The plugin has no ledger, so there a rule that is gone, or that selects nothing, is such a request too.
     */
    private static boolean isAnotherRequest(Slip slip, Way way) {
        boolean ofTriggers = slip.file().startsWith("tenants/") || slip.file().equals("more.yaml");
        return switch (slip.kind()) {
            case DROP_WORD -> !slip.attempt().command().containsAll(List.of("tenants", "more.yaml"));
            case DELETE_FILE -> ofTriggers || way == Way.PLUGIN;
            // kpt does not send an empty file, so to the function it is deleted. The plugin cannot know what it held.
            case EMPTY_FILE ->
                (ofTriggers && way == Way.FUNCTION) || (!slip.file().startsWith("policies/") && way == Way.PLUGIN);
            case DROP_LINE, GARBLE_LINE ->
                slip.file().equals(CONFIG)
                        ? slip.line().matches("- (tenants|more.yaml)")
                        : slip.line().matches("(- )?(name|namespace|expression|list): .*")
                                || (slip.line().matches("(tenant|pick): .*") && (ofTriggers || way == Way.PLUGIN));
            default -> false;
        };
    }

    /** What a run leaves for the applier. */
    private record Result(Pregen.Output output, Set<String> targets) {}

    private Result run(Way way, Attempt attempt) throws IOException {
        attempt.save(root);
        Pregen.Output output = switch (way) {
            case FLAGS, POLICY_SET -> attempt.run(root);
            case FUNCTION -> function();
            case PLUGIN -> Pregen.run(root, new byte[0], Map.of("ARGOCD_APP_NAMESPACE", "shop"), List.of("argocd"));
        };
        Stream<Node> objects = switch (way) {
            case FLAGS, POLICY_SET ->
                Folders.read(root.resolve("generated")).values().stream().map(Yaml::parse);
            case FUNCTION -> output.exit() == 0 ? Yaml.parse(output.out()).list("items").stream() : Stream.empty();
            case PLUGIN ->
                Yaml.read(new Source("stdout", output.out())).stream().map(Document::root);
        };
        return new Result(
                output,
                objects.filter(object -> Marks.of(object).isPresent())
                        .map(object -> Resource.of(object).id().key())
                        .collect(Collectors.toSet()));
    }

    /** kpt itself stops at a file that holds anything but resources. */
    private Pregen.Output function() throws IOException {
        Pregen.Output refusedByKpt = new Pregen.Output(1, "", "");
        Node config = null;
        for (Map.Entry<String, String> file : Folders.read(root).entrySet()) {
            try {
                for (Document document : Yaml.read(new Source(file.getKey(), file.getValue()))) {
                    if (!document.isEmpty() && Resource.tryOf(document.root()).isEmpty()) {
                        return refusedByKpt;
                    } else if (!document.isEmpty()) {
                        config = file.getKey().equals(CONFIG) ? document.root() : config;
                    }
                }
            } catch (YamlException unreadable) {
                return refusedByKpt;
            }
        }
        return config == null ? refusedByKpt : new SampleRepository(root, Map.of()).function(config);
    }

    @ParameterizedTest
    @MethodSource("waysAndSeeds")
    void aSlipDeletesNothingUnlessItIsAnotherRequest(Way way, int seed) throws IOException {
        Random random = new Random(seed * 7919L);
        Attempt meant = meant(way, random);
        if (way == Way.FUNCTION) {
            assertThat(meant.run(root).exit()).isZero();
        }
        Result before = run(way, meant);
        assertThat(before.targets()).as(before.output().err()).hasSize(8);
        SortedMap<String, String> files = Folders.read(root.resolve("generated"));

        Slip slip = slip(meant, random);
        Result after = run(way, slip.attempt());

        assertThat(after.output().err()).doesNotContain("[internal-error]");
        if (after.output().exit() != 0) {
            assertThat(Folders.read(root.resolve("generated"))).isEqualTo(files);
        } else if (!after.targets().containsAll(before.targets())) {
            assertThat(isAnotherRequest(slip, way))
                    .as(
                            "%s of %s in %s%n%s%n%s",
                            slip.kind(),
                            slip.line(),
                            slip.file(),
                            slip.attempt().files().get(slip.file()),
                            after.output().err())
                    .isTrue();
            assertThat(way == Way.PLUGIN || after.output().err().contains("[deleted]"))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void undoingASlipThatWasLetThroughRestoresEveryTarget(int seed) throws IOException {
        Random random = new Random(seed * 7919L);
        Attempt meant = meant(Way.FLAGS, random);
        assertThat(meant.run(root).exit()).isZero();
        SortedMap<String, String> before = Folders.read(root.resolve("generated"));
        assertThat(before).hasSize(9);
        before.remove("pregen-ledger.yaml");

        Slip slip = slip(meant, random);
        slip.attempt().run(root, "--no-strict");
        Pregen.Output output = meant.run(root, "--no-strict");

        assertThat(output.exit()).as("%s%n%s", slip, output.err()).isZero();
        assertThat(Folders.read(root.resolve("generated"))).as("%s", slip).containsAllEntriesOf(before);
    }
}
