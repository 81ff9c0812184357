package dev.pregen.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.config.Option;
import dev.pregen.lifecycle.RuleSpec.Form;
import dev.pregen.lifecycle.Tenants.Host;
import dev.pregen.render.Applier;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold after any sequence of edits. Each seed gives one sequence. */
class LifecyclePropertiesTest {
    private static final int STEPS = 12;

    @TempDir
    Path root;

    static IntStream seeds() {
        return IntStream.range(0, 30);
    }

    private Tenants start(int seed) {
        Tenants repository = new Tenants(
                root.resolve("repository"), seed % 3 == 0 ? Host.FUNCTION : Host.FOLDER, RuleSpec.of(Form.DATA, true));
        repository.options.put(Option.STRICT, "false");
        repository.options.put(Option.GENERATE_EXISTING, String.valueOf(seed % 2 == 0));
        return repository;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSecondRenderChangesNothingAndAFailedOneNothingAtAll(int seed) throws IOException {
        Tenants repository = start(seed);
        RandomEdits edits = new RandomEdits(seed, repository, false);
        int rendered = 0;
        for (int step = 0; step < STEPS; step++) {
            edits.apply();
            Map<String, String> before = repository.files();
            int exit = repository.tryRender().exit();
            Map<String, String> after = repository.files();
            if (exit == 0) {
                rendered++;
            } else {
                assertThat(after).isEqualTo(before);
            }
            assertThat(repository.tryRender().exit()).isEqualTo(exit);
            assertThat(repository.files()).isEqualTo(after);
        }
        assertThat(rendered).isPositive();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theOrderOfTheInputsDoesNotMatter(int seed) throws IOException {
        Tenants repository = new Tenants(root.resolve("sorted"), Host.FOLDER, RuleSpec.of(Form.DATA, true));
        RandomEdits edits = new RandomEdits(seed, repository, false);
        int compared = 0;
        for (int step = 0; step < STEPS; step++) {
            edits.apply();
            Tenants shuffled = new Tenants(root.resolve("shuffled" + step), Host.FOLDER);
            List<String> documents = repository.documents();
            Collections.shuffle(documents, new Random(seed + (long) step));
            repository.save(repository.documents());
            Folders.copy(repository.root, shuffled.root);
            shuffled.save(documents);
            int exit = repository.cli("--no-strict").exit();
            assertThat(shuffled.cli("--no-strict").exit()).isEqualTo(exit);
            assertThat(shuffled.files()).isEqualTo(repository.files());
            if (exit == 0 && !live(repository.files().values()).isEmpty()) {
                compared++;
            }
        }
        assertThat(compared).isPositive();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void synchronizedOutputEqualsAFreshRender(int seed) throws IOException {
        Tenants repository = start(seed);
        RandomEdits edits = new RandomEdits(seed, repository, true);
        int compared = 0;
        for (int step = 0; step < STEPS; step++) {
            edits.apply();
            int exit = repository.tryRender(Option.GENERATE_EXISTING).exit();
            Pregen.Output fresh = Pregen.run(repository.root, "render", "inputs.yaml", "--only-generated");
            // Only the ledger can tell a deleted source from a typo, so a fresh render may fail alone.
            if (fresh.exit() == 0) {
                assertThat(exit).isZero();
                assertThat(live(repository.files().values())).isEqualTo(live(List.of(fresh.out())));
                compared++;
            }
        }
        assertThat(compared).isPositive();
    }

    private static Set<Node> live(Collection<String> texts) {
        return texts.stream()
                .flatMap(text -> Yaml.read(new Source("output", text)).stream())
                .map(Document::root)
                .filter(object ->
                        Marks.of(object).filter(marks -> !marks.orphaned()).isPresent())

                // A host with no ledger adds marks for the applier.
                .<Node>map(object -> Applier.release(object.mapping()))
                .collect(Collectors.toSet());
    }
}
