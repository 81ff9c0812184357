package dev.pregen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogFormatTest {
    private static final String POLICY = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: baseline}
            spec:
              rules:
              - name: settings
                match: {any: [{resources: {kinds: [%s]}}]}
                generate:
                  apiVersion: v1
                  kind: ConfigMap
                  name: "%s"
                  namespace: shop
                  data: {data: {a: b}}
            """;
    private static final String BY_TIER = POLICY.formatted("Namespace", "{{ request.object.metadata.labels.tier }}");

    @TempDir
    Path folder;

    @BeforeEach
    void writeNamespaces() throws IOException {
        Folders.write(folder.resolve("namespaces.yaml"), """
                {apiVersion: v1, kind: Namespace, metadata: {name: mail, labels: {team: a}}}
                ---
                {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {team: b}}}
                """);
    }

    private static List<Node> messages(Output output) {
        return output.err().lines().map(Json::parse).toList();
    }

    @Test
    void anAnnotationIsOnThePolicysLineAndHoldsTheWholeText() throws IOException {
        Folders.write(folder.resolve("policy.yaml"), BY_TIER);
        String text = Pregen.run(folder, "render", ".").err().strip().substring("error: ".length());
        assertThat(text).contains("\n  for Namespace mail", "\n  hint: ");
        assertThat(Pregen.run(folder, "render", ".", "--log-format", "github"))
                .isEqualTo(new Output(
                        1,
                        "",
                        "::error file=policy.yaml,line=11,title=pregen missing-key::" + text.replace("\n", "%0A")
                                + "\n"));
    }

    @Test
    void theFileIsEscapedAndStartsAtTheWorkspace() throws IOException {
        Folders.write(folder.resolve("team/a,b::100%.yaml"), BY_TIER);
        Output output = Pregen.run(
                folder.resolve("team"),
                new byte[0],
                Map.of("GITHUB_WORKSPACE", folder.toString()),
                List.of("render", "..", "--log-format=github"));
        assertThat(output.err()).startsWith("::error file=team/a%2Cb%3A%3A100%25.yaml,line=11,title=");
    }

    @Test
    void stdinIsNoFileToAnnotate() {
        Output output = Pregen.run(
                folder, BY_TIER.getBytes(UTF_8), Map.of(), List.of("render", ".", "-", "--log-format=github"));
        assertThat(output.err()).startsWith("::error title=pregen missing-key::stdin:11: ");
    }

    @Test
    void aTenantsTextStaysInsideItsAnnotation() throws IOException {
        Folders.write(
                folder.resolve("policy.yaml"),
                POLICY.formatted("Namespace", "{{ request.object.metadata.annotations.note }}"));
        Folders.write(folder.resolve("namespaces.yaml"), """
                apiVersion: v1
                kind: Namespace
                metadata: {name: shop, annotations: {note: "a%0A\\r\\n::warning::b\\n##[warning]c"}}
                """);
        assertThat(Pregen.run(folder, "render", ".", "--log-format=github").err())
                .startsWith("::error file=policy.yaml,")
                .contains("a%250A", "::warning::b")
                .hasLineCount(1);
    }

    @Test
    void jsonHasEveryPartOfAMessage() throws IOException {
        Folders.write(folder.resolve("policy.yaml"), BY_TIER);
        List<Node> messages = messages(Pregen.run(folder, "render", ".", "--log-format", "json"));
        assertThat(messages).hasSize(1);
        Node message = messages.get(0);
        assertThat(Pregen.run(folder, "render", ".").err())
                .contains(": " + message.text("message") + " [", "hint: " + message.text("hint") + "\n");
        assertThat(message.mapping().without("message").without("hint")).isEqualTo(Json.parse("""
                {"severity": "error", "code": "missing-key", "file": "policy.yaml", "line": 11,
                 "at": "policy.yaml:11", "subject": "baseline/settings", "details": [],
                 "trigger": "Namespace mail (namespaces.yaml:1)", "moreTriggers": 1}
                """));
    }

    @ParameterizedTest
    @ValueSource(strings = {"github", "json"})
    void aSecretsValueIsHidden(String format) throws IOException {
        Folders.write(
                folder.resolve("policy.yaml"),
                POLICY.formatted("Secret", "{{ base64_decode(request.object.data.a) }}"));
        Folders.write(
                folder.resolve("secret.yaml"),
                "{apiVersion: v1, kind: Secret, metadata: {name: a, namespace: shop}, stringData: {a: TOP/SECRET}}");
        assertThat(Pregen.run(folder, "render", ".", "--log-format", format).err())
                .contains("(hidden)")
                .doesNotContain("TOP/SECRET");
    }

    @Test
    void theResultIsTheSameAndTheSummaryIsJsonToo() {
        String quickstart = Pregen.ROOT.resolve("kptfile-examples/quickstart").toString();
        Output text = Pregen.run(folder, "render", quickstart);
        Output json = Pregen.run(folder, "--log-format", "json", "render", quickstart);
        assertThat(json.out()).isEqualTo(text.out());
        assertThat(messages(json)).singleElement().satisfies(summary -> {
            assertThat(summary.text("severity")).isEqualTo("info");
            assertThat(summary.text("message")).isEqualTo(text.err().strip());
        });
        assertThat(Pregen.run(folder, "render", quickstart, "--log-format=github"))
                .isEqualTo(text);
    }

    @Test
    void jsonIsNeverCutShort() throws IOException {
        Folders.write(
                folder.resolve("broken.yaml"),
                IntStream.range(0, 120)
                        .mapToObj(i -> "---\n{apiVersion: v1, kind: Namespace, metadata: {name: [" + i + "]}}\n")
                        .collect(Collectors.joining()));
        assertThat(messages(Pregen.run(folder, "render", "broken.yaml", "--log-format=json")))
                .hasSize(120);
    }

    @Test
    void theFunctionTakesTheFlag() {
        Output output = Pregen.run(folder, "[]".getBytes(UTF_8), Map.of(), List.of("--log-format", "json"));
        assertThat(messages(output))
                .extracting(message -> message.text("code"))
                .containsExactly("invalid-resource-list");
    }

    static Stream<String> commands() {
        return Stream.concat(Commands.commandLine().getSubcommands().keySet().stream(), Stream.of("absent"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aMistakeOfUsageHasTheFormatToo(String command) {
        Output json = Pregen.run(folder, command, "--absent", "--log-format", "json");
        assertThat(json.exit()).isEqualTo(2);
        assertThat(messages(json)).singleElement().satisfies(message -> {
            assertThat(message.text("code")).isEqualTo("bad-usage");
            assertThat(message.text("message").contains("--log-format")).isFalse();
        });
        assertThat(Pregen.run(folder, command, "--log-format=github", "--absent")
                        .err())
                .startsWith("::error title=pregen bad-usage::")
                .hasLineCount(1);
    }

    @Test
    void anUnknownFormatIsAMistakeOfUsage() {
        Output output = Pregen.run(folder, "render", ".", "--log-format", "xml");
        assertThat(output.exit()).isEqualTo(2);
        assertThat(output.err()).startsWith("error: ").contains("--log-format", "xml");
    }
}
