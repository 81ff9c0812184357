package dev.pregen.host.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PassThroughPropertiesTest {
    private static final String CONFIG = """
            functionConfig:
              apiVersion: kyverno.io/v1
              kind: ClusterPolicy
              metadata: {name: idle}
              spec:
                rules:
                - name: never
                  match: {any: [{resources: {kinds: [Namespace]}}]}
                  generate: {apiVersion: v1, kind: ConfigMap, name: x, namespace: x}
            """;

    @Provide
    Arbitrary<List<String>> items() {
        Arbitrary<String> opening = Arbitraries.of("- ", "- # head 😀\n  ", "# above\n- ", "-\n  ");
        Arbitrary<String> tail = Arbitraries.of(
                "",
                "  mode: 0644 # octal\n",
                "  text: |+\n    # kept\n\n",
                "  text: >-\n    folded\n    twice\n",
                "  a: &x [yes, 'no']\n  b: *x\n",
                "  list:\n  - 1.10\n  # foot\n",
                "  quoted: \"a\n    # b\"\n\n",
                "  empty:\n",
                "  flow: {a: 1,\n    b: 2}\n");
        return Combinators.combine(opening, tail)
                .as((start, end) ->
                        start + "apiVersion: example.com/v1\n  kind: Thing\n  metadata: {name: NAME}\n" + end)
                .list()
                .ofMinSize(1)
                .ofMaxSize(5);
    }

    @Property(seed = "3", tries = 300)
    void itemsKeepTheirBytesWhenNothingIsGenerated(
            @ForAll("items") List<String> items, @ForAll boolean indented, @ForAll boolean crlf, @ForAll boolean last) {
        String text = IntStream.range(0, items.size())
                .mapToObj(i -> items.get(i).replace("NAME", "n" + i))
                .collect(Collectors.joining())
                .replaceAll("(?m)^(?=.)", indented ? "  " : "")
                .replace("\n", crlf ? "\r\n" : "\n");
        String request = "apiVersion: config.kubernetes.io/v1\nkind: ResourceList\n"
                + (last ? CONFIG + "items:\n" + text : "items:\n" + text + CONFIG);

        Pregen.Output output = Pregen.function(Path.of(""), request);

        assertThat(output.exit()).as(output.err()).isZero();
        assertThat(output.out()).contains("items:\n" + text);
        assertThat(Yaml.parse(output.out()).list("items").subList(0, items.size()))
                .isEqualTo(Yaml.parse(request).list("items"));
    }
}
