package dev.pregen.host.folder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder that is read on several threads. Its ledger sorts into the middle of its folders. */
class LargeFolderTest {
    private static final int EACH = 300;
    private static final String POLICY = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: p}
            spec:
              rules:
              - name: r
                match: {any: [{resources: {kinds: [Namespace]}}]}
                generate: {apiVersion: v1, kind: ConfigMap, name: c, namespace: "{{ request.name }}", synchronize: true, data: {}}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void renderOnce() throws IOException {
        Files.writeString(folder.resolve("policy.yaml"), POLICY);
        Files.writeString(folder.resolve("namespaces.yaml"), namespaces("a") + namespaces("z"));
        assertThat(render().err()).startsWith("600 created");
    }

    private static String namespaces(String prefix) {
        return IntStream.range(0, EACH)
                .mapToObj(i -> "---\napiVersion: v1\nkind: Namespace\nmetadata:\n  name: " + prefix + i + "\n")
                .collect(Collectors.joining());
    }

    private Pregen.Output render() {
        return Pregen.run(folder, "render", "namespaces.yaml", "--policy", "policy.yaml", "--out", "out");
    }

    private void write(String file, String text) throws IOException {
        Files.writeString(folder.resolve("out").resolve(file), text);
    }

    @Test
    void everyPartIsRead() throws IOException {
        Files.writeString(folder.resolve("namespaces.yaml"), namespaces("a"));
        assertThat(render().err()).endsWith("0 created, 0 updated, 300 deleted, 0 kept, 300 unchanged\n");
    }

    @Test
    void anObjectOfTheUsersOwnChangesNothing() throws IOException {
        write("z99/own.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: own, namespace: z99}}");
        assertThat(render())
                .isEqualTo(new Pregen.Output(0, "", "0 created, 0 updated, 0 deleted, 0 kept, 600 unchanged\n"));
    }

    @Test
    void aTargetThatTheUserHasWrittenByHandIsNoticed() throws IOException {
        write("z99/own.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: z99}}");
        Pregen.Output output = render();
        assertThat(output.exit()).isEqualTo(1);
        assertThat(output.err()).contains("ConfigMap z99/c is also written by hand, at out/z99/own.yaml:1");
    }

    @Test
    void aTargetOfAnotherSetIsNoticed() throws IOException {
        String file = "z99/configmap_c.yaml";
        write(file, Files.readString(folder.resolve("out").resolve(file)) + "    pregen.dev/set: other\n");
        Pregen.Output output = render();
        assertThat(output.exit()).isEqualTo(1);
        assertThat(output.err()).contains("ConfigMap z99/c belongs to set other");
    }

    @Test
    void damagedFilesAreReportedInTheOrderOfTheirNames() throws IOException {
        for (String file : new String[] {"z99/configmap_c.yaml", "pregen-ledger.yaml", "a0/configmap_c.yaml"}) {
            write(file, "pregen.dev/rule: [\n");
        }
        Pregen.Output output = render();
        assertThat(output.exit()).isEqualTo(1);
        assertThat(output.err()).containsSubsequence("out/a0/", "out/pregen-ledger.yaml", "out/z99/");
    }

    @Test
    void everyDamagedFileThatLooksGeneratedIsReported() throws IOException {
        for (String file : new String[] {"a0/configmap_c.yaml", "z99/configmap_c.yaml"}) {
            write(file, Files.readString(folder.resolve("out").resolve(file)) + "data: [\n");
        }
        Pregen.Output output = render();
        assertThat(output.exit()).isEqualTo(1);
        assertThat(output.err()).containsSubsequence("out/a0/", "out/z99/");
    }
}
