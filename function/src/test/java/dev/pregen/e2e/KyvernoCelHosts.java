package dev.pregen.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.cel.Probe;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Holds functions.txt to the Kyverno CLI, which must be on the PATH. No expression there uses the network. */
class KyvernoCelHosts {
    @TestFactory
    Stream<DynamicTest> kyvernoGivesTheValuesOnRecord(@TempDir Path folder) throws IOException, InterruptedException {
        List<Probe> probes = Probe.all().stream().filter(Probe::kyvernoAgrees).toList();
        // One policy each, since an error ends a policy. The CLI prints nothing for it.
        Files.writeString(
                folder.resolve("policies.yaml"),
                IntStream.range(0, probes.size())
                        .mapToObj(i -> probes.get(i).policy("p" + i))
                        .collect(Collectors.joining("---\n")));
        Files.writeString(folder.resolve("trigger.yaml"), Probe.TRIGGER);
        Process kyverno = new ProcessBuilder("kyverno", "apply", "policies.yaml", "--resource", "trigger.yaml")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(kyverno.getInputStream().readAllBytes(), UTF_8);
        assertThat(kyverno.waitFor()).as(output).isZero();
        assertThat(output).contains("Applying " + probes.size() + " policy rule(s)");

        Map<String, String> values = new HashMap<>();
        for (String printed : output.split("\n---\n", -1)) {
            int start = printed.indexOf("\napiVersion: v1\n");
            if (start >= 0) {
                Node object = Yaml.parse(printed.substring(start));
                values.put(object.text("metadata", "name"), Json.marshal(object.find("value")));
            }
        }
        return IntStream.range(0, probes.size())
                .mapToObj(i -> DynamicTest.dynamicTest(
                        probes.get(i).expression(),
                        () -> assertThat(values.getOrDefault("p" + i, Probe.ERROR))
                                .as(probes.get(i).expression())
                                .isEqualTo(probes.get(i).expected())));
    }

    @Test
    void kyvernoRunsTheManualsFirstExample(@TempDir Path folder) throws IOException {
        String page = Files.readString(Pregen.ROOT.resolve("docs/cel.md"));
        Files.writeString(folder.resolve("policy.yaml"), page.split("```(yaml)?\n", -1)[1]);
        Files.writeString(folder.resolve("shop.yaml"), SampleRepository.namespace("shop", "team: retail"));
        assertThat(Shell.in(folder).ok("kyverno", "apply", "policy.yaml", "--resource", "shop.yaml"))
                .contains("kind: ConfigMap", "team: retail", "name: settings", "namespace: shop");
        assertThat(Shell.succeeded(
                        Pregen.run(folder, "render", "shop.yaml", "--policy", "policy.yaml", "--only-generated")))
                .contains("kind: ConfigMap", "team: retail", "name: settings", "namespace: shop");
    }
}
