package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.lifecycle.RuleSpec;
import dev.pregen.lifecycle.RuleSpec.Form;
import dev.pregen.lifecycle.Tenants;
import dev.pregen.yaml.Node;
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

/**
 * Random branches, merges and reverts with real Git. After each, one render must leave the objects that a repository
 * without branches has for the same inputs.
 */
class GitHistoryHosts {
    private static final List<String> NAMESPACES = List.of("team-a", "team-b", "team-c", "team-d");
    private static final List<String> RULES = List.of("one", "two", "three");

    @TempDir
    Path scratch;

    private Path root;
    private Path straight;
    private Git git;
    private Random random;
    private final Map<String, RuleSpec> rules = new TreeMap<>();

    static IntStream seeds() {
        return IntStream.range(0, 20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void mergesAndRevertsEndAsTheSameEditsOnOneBranch(int seed) throws IOException {
        start(seed);
        List<String> revertible = new ArrayList<>();
        for (int step = 0; step < 6; step++) {
            if (random.nextBoolean()) {
                String side = "side" + step;
                git("branch", side);
                revertible.add(edit());
                follow();
                git("checkout", "-q", side);
                edit();
                edit();
                git("checkout", "-q", "main");
                settle("merge", "--no-ff", "--no-commit", side);
            } else {
                for (int edits = 0; edits < 2; edits++) {
                    revertible.add(edit());
                    follow();
                }
                settle("revert", "--no-commit", revertible.remove(random.nextInt(revertible.size())));
            }
        }
    }

    private void start(int seed) throws IOException {
        random = new Random(seed * 7919L);
        root = Files.createDirectory(scratch.resolve("branching"));
        straight = scratch.resolve("straight");
        git = Git.init(root);
        git("config", "user.name", "test");
        git("config", "user.email", "test@example.com");
        git("config", "merge.conflictStyle", seed % 2 == 0 ? "merge" : "diff3");
        for (String name : RULES) {
            RuleSpec rule = RuleSpec.of(random.nextBoolean() ? Form.DATA : Form.CEL_DATA, true)
                    .named(name)
                    .giving(name);
            rules.put(name, rule);
        }
        Folders.write(
                root.resolve("in/base.yaml"),
                namespace("base", "small") + "---\n"
                        + RuleSpec.of(Form.DATA, true)
                                .named("base")
                                .giving("base")
                                .yaml());
        render(root);
        git.commitAll();
        follow();
    }

    private static String namespace(String name, String size) {
        return "{apiVersion: v1, kind: Namespace, metadata: {name: " + name + ", labels: {" + Tenants.tenant(size)
                + "}}}\n";
    }

    /** Adds, changes or removes one Namespace or one rule, renders, and commits. */
    private String edit() throws IOException {
        boolean rule = random.nextBoolean();
        String name =
                rule ? RULES.get(random.nextInt(RULES.size())) : NAMESPACES.get(random.nextInt(NAMESPACES.size()));
        Path file = root.resolve("in/" + name + ".yaml");
        String value = "v" + random.nextInt(1_000_000);
        if (Files.exists(file) && random.nextBoolean()) {
            Files.delete(file);
        } else {
            Folders.write(file, rule ? rules.get(name).valued(value).yaml() : namespace(name, value));
        }
        render(root);
        return git.commitAll();
    }

    /** Runs a Git command that may conflict. The user settles the inputs, and leaves the output to a render. */
    private void settle(String... command) throws IOException {
        Map<String, String> inputs = Folders.read(root.resolve("in"));
        git.shell().run(Stream.concat(Stream.of("git"), Stream.of(command)).toArray(String[]::new));
        for (Map.Entry<String, String> file : Folders.read(root.resolve("in")).entrySet()) {
            if (file.getValue().contains("<<<<<<<")) {
                Path path = root.resolve("in").resolve(file.getKey());
                if (inputs.containsKey(file.getKey())) {
                    Files.writeString(path, inputs.get(file.getKey()));
                } else {
                    Files.delete(path);
                }
            }
        }
        boolean conflicted =
                Folders.read(root.resolve("out")).values().stream().anyMatch(text -> text.contains("<<<<<<<"));
        if (conflicted) {
            assertThat(run(root, "--check").exit()).isOne();
        }
        render(root);
        assertThat(run(root, "--check").exit()).isZero();
        git("add", "-A");
        git("commit", "-q", "--allow-empty", "-m", command[0]);
        follow();
    }

    /** Gives the straight repository the same inputs, and compares. */
    private void follow() throws IOException {
        for (String file : Folders.read(straight.resolve("in")).keySet()) {
            Files.delete(straight.resolve("in").resolve(file));
        }
        Folders.copy(root.resolve("in"), straight.resolve("in"));
        render(straight);
        assertThat(objects(root)).containsExactlyInAnyOrderElementsOf(objects(straight));
    }

    /** Git takes similar files for renames, and so may leave an object in another file. */
    private static List<String> objects(Path repository) throws IOException {
        SortedMap<String, String> files = Folders.read(repository.resolve("out"));
        assertThat(files.remove("pregen-ledger.yaml")).doesNotContain("<<<<<<<");
        assertThat(Yaml.parse(files.remove("kustomization.yaml")).list("resources").stream()
                        .map(Node::text))
                .containsExactlyElementsOf(files.keySet());
        return List.copyOf(files.values());
    }

    private static void render(Path repository) {
        Pregen.Output output = run(repository);
        assertThat(output.exit()).as(output.err()).isZero();
    }

    private static Pregen.Output run(Path repository, String... flags) {
        return Pregen.run(
                repository,
                Stream.concat(
                                Stream.of("render in --out out --kustomization --allow rule-emptied".split(" ")),
                                Stream.of(flags))
                        .toArray(String[]::new));
    }

    private void git(String... args) {
        git.shell().ok(Stream.concat(Stream.of("git"), Stream.of(args)).toArray(String[]::new));
    }
}
