package dev.pregen.krm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonPatchTest {
    private static final Mapping OBJECT = Yaml.parse("{l: [1, 2]}").mapping();

    /** Each row has operations on {@link #OBJECT}, and their results in a ClusterPolicy and in a MutatingPolicy. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {op: add, path: /a~1b, value: 1};     {l: [1, 2], a/b: 1};         {l: [1, 2], a/b: 1}
            {op: add, path: /a/1, value: 1};      {l: [1, 2], a: [null, 1]};   fails
            {op: add, path: /l/-2, value: 0};     {l: [1, 0, 2]};              {l: [1, 0, 2]}
            {op: add, path: /l/3, value: 0};      fails;                       fails
            {op: remove, path: /l/-1};            {l: [1]};                    {l: [1]}
            {op: remove, path: /l/-};             fails;                       fails
            {op: add, path: /a~1b/c, value: 1};   fails;                       fails
            {op: remove, path: /a/b};             {l: [1, 2]};                 fails
            {op: replace, path: /a, value: 1};    fails;                       {l: [1, 2], a: 1}
            {op: move, from: /l/0, path: /l/-};   {l: [2, 1]};                 {l: [2, 1]}
            {op: copy, from: /l, path: /a/b};     fails;                       fails
            {op: remove, path: /l/0}, {op: test, path: /l/0, value: 1};  fails;  {l: [1, 2]}
            {op: test, path: /a/b, value: 1};     fails;                       fails
            {op: add, path: a, value: 1};         fails;                       fails
            """)
    void eachDialectHasItsFlavor(String operations, String classic, String cel) {
        List<Node> patch = Yaml.parse("[" + operations + "]").list();
        assertThat(apply(patch, JsonPatch.Flavor.CLASSIC)).isEqualTo(Yaml.parse(classic));
        assertThat(apply(patch, JsonPatch.Flavor.CEL)).isEqualTo(Yaml.parse(cel));
    }

    @Test
    void copiesCannotDoubleWithoutEnd() {
        List<Node> doubling = IntStream.range(0, 60)
                .mapToObj(i -> Yaml.parse("{op: copy, from: /l, path: /l/-}"))
                .toList();
        assertThat(apply(doubling, JsonPatch.Flavor.CLASSIC)).isEqualTo(Node.of("fails"));
    }

    private static Node apply(List<Node> patch, JsonPatch.Flavor flavor) {
        try {
            return JsonPatch.apply(OBJECT, patch, flavor, Position.NONE);
        } catch (Problem refused) {
            return Node.of("fails");
        }
    }
}
