package dev.pregen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.lifecycle.Ledger;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Items;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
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
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.MethodSource;

/** Needs a JVM of its own, because Jazzer instruments all that is loaded after it. CONTRIBUTING.md has the command. */
class Fuzzing {
    static Stream<String> documents() {
        return Stream.of(
                "# head\na: &x {b: [1, 0x1F, yes, '😀']}\nc:\n  <<: *x\n  d: |+\n    text\n\n---\n- \"\\u00e9\"\n- !!binary aGk=\n...\n--- >-\n folded\n",
                "a:\n- - 1\n- b: \"c\\\\\"\n  d: |-\n    e\n\n    f\ng: {}\n",
                "# a\nb: c:d\n---\ne:\n- f: |\n    g\n\n---\nh: [i]\n---\n\"j\": 012\n",
                "{\n\t\"items\": [{\"a\": 1e3}, {\"b\": null}]\n}",
                "config: &c 1\nitems:\n- # one\n  a: &x 1\n  # foot\n# two\n- {b: *x, c: *c}\n-\n  d: |\n    text\nkind: List\n",
                "items:\r\n  - a: 'x\r\n      y'\r\n  - ? b\r\n    : 2");
    }

    private static List<Document> read(String text) {
        try {
            return Yaml.read(Source.decode("fuzz.yaml", text.getBytes(UTF_8)));
        } catch (YamlException refused) {
            assertThat(Diagnostic.of(refused).text()).startsWith("fuzz.yaml");
            return List.of();
        }
    }

    @MethodSource("documents")
    @FuzzTest(maxDuration = "10m")
    void reader(@NotNull String text) {
        for (Document document : read(text)) {
            assertThat(Yaml.parse(Yaml.write(document.root()))).isEqualTo(document.root());
            if (document.root() instanceof Mapping) {
                List<Document> passedOn = Yaml.read(new Source("out", "---\n" + document.standalone() + "---\nnext\n"));
                assertThat(passedOn).map(Document::root).containsExactly(document.root(), Node.of("next"));
            }
        }
    }

    @MethodSource("documents")
    @FuzzTest(maxDuration = "10m")
    void splicer(@NotNull String text) {
        for (Document document : read(text)) {
            List<Node> items = document.root().list("items");
            if (items.stream().allMatch(Mapping.class::isInstance)) {
                for (IntPredicate kept : List.<IntPredicate>of(i -> true, i -> i % 2 == 0, i -> i % 2 == 1)) {
                    splice(document.items(), items, kept);
                }
            }
        }
    }

    private static void splice(Items list, List<Node> items, IntPredicate kept) {
        List<Integer> indices =
                IntStream.range(0, items.size()).filter(kept).boxed().toList();
        List<String> pieces = new ArrayList<>(
                indices.stream().map(i -> list.text(i, items.get(i), kept)).toList());
        pieces.add(list.entry("added: |\n  text\n"));
        List<Node> expected = new ArrayList<>(indices.stream().map(items::get).toList());
        expected.add(Mapping.empty().with("added", "text\n"));
        String spliced = list.flow()
                ? "{\"items\":[\n" + String.join(",\n", pieces) + "\n]}"
                : "items:\n" + String.join("", pieces) + "kind: List\n";
        assertThat(Yaml.read(new Source("out", spliced)).get(0).root().list("items"))
                .isEqualTo(expected);
    }

    static Stream<String> templates() {
        return Stream.of(
                "{{ request.object.metadata.name }}-\\{{ x }} $(./../other) \\$(HOME)",
                "{{- request.object.metadata.annotations.\"{{ request.name }}\" || 'none' }}",
                "{{ request.object.metadata.annotations | items(@, 'k', 'v')[?k != `1`].{a: split(v, ' ')[::-1]} }}",
                "{{ regex_replace_all('(a+)', request.name, '${1}') }}{{ add('1Gi', multiply('2Mi', `1.5`)) }}",
                "{{ time_add(time_parse('2006-01-02', '2030-01-31'), '1h') }} {{ semver_compare('1.2.3', '>=1.0.x') }}",
                "{{ parse_yaml('a: [1]') }} {{ sort_by(parse_json('[1]'), &@) }} {{ truncate(divide('1h', `7`), `3`) }}");
    }

    @MethodSource("templates")
    @FuzzTest(maxDuration = "10m")
    void substitution(@NotNull String template) {
        String inputs = """
                {apiVersion: v1, kind: Namespace, metadata: {name: shop, annotations: {shop: "{{ request.operation }} b"}}}
                ---
                apiVersion: kyverno.io/v1
                kind: ClusterPolicy
                metadata: {name: fuzz}
                spec:
                  rules:
                  - name: fuzz
                    match: {any: [{resources: {kinds: [Namespace]}}]}
                    generate: {apiVersion: v1, kind: ConfigMap, name: a, namespace: shop, data: {data: {other: b, value: %s}}}
                """.replace("%s", Json.write(Node.of(template)));
        List<String> args =
                template.length() % 2 == 0 ? List.of("render", "-") : List.of("render", "-", "--rescan-values");
        Pregen.Output output = Pregen.run(Path.of(""), inputs.getBytes(UTF_8), Map.of("PREGEN_DEBUG", "1"), args);
        if (output.exit() == 0) {
            assertThat(Yaml.read(new Source("out", output.out()))).hasSize(2);
        } else {
            assertThat(output.out()).isEmpty();
            assertThat(output.err()).contains("error: stdin:");
        }
    }

    static Stream<String> ledgers() throws IOException {
        List<String> ledgers = new ArrayList<>();
        for (String format : List.of("format-1", "format-2", "format-3")) {
            String whole = Files.readString(Pregen.ROOT.resolve("testdata/" + format + "/out/pregen-ledger.yaml"));
            ledgers.addAll(List.of(whole, whole.replace("rules:", "rulez:"), whole.replace("format: ", "format: 9")));
        }
        return ledgers.stream();
    }

    @Test
    void theSeedsReachBothRefusalsOfALedger() throws IOException {
        assertThat(ledgers()
                        .map(text -> catchThrowableOfType(Problem.class, () -> LedgerFormat.read(Yaml.parse(text))))
                        .map(refused -> refused == null
                                ? "read"
                                : refused.first().code().id()))
                .containsOnly("read", "damaged-ledger", "newer-ledger");
    }

    @MethodSource("ledgers")
    @FuzzTest(maxDuration = "10m")
    void ledger(@NotNull String text) {
        for (Document document : read(text)) {
            Ledger ledger;
            try {
                ledger = LedgerFormat.read(document.root());
            } catch (Problem refused) {
                assertThat(refused.first().hint())
                        .startsWith(
                                refused.first().code() == OutputCode.NEWER_LEDGER
                                        ? "upgrade pregen"
                                        : "restore it from version control");
                continue;
            }
            assertThat(LedgerFormat.read(Yaml.parse(LedgerFormat.write(ledger))))
                    .isEqualTo(ledger);
        }
    }
}
