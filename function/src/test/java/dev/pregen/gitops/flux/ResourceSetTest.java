package dev.pregen.gitops.flux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.flux.ResourceSet.Expansion;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResourceSetTest {
    private static final String NAMESPACE = "resources: [{apiVersion: v1, kind: Namespace, metadata: {name: '%s'}}]\n";

    private static Resource provider(String name, String spec) {
        return Resource.of(Yaml.parse(
                "{apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSetInputProvider, metadata: {name: %s, namespace: flux}, spec: %s}"
                        .formatted(name, spec)));
    }

    /** The spec starts on line 5. A selector finds all the providers. */
    private static Expansion expand(String spec, Resource... providers) {
        String text =
                "apiVersion: fluxcd.controlplane.io/v1\nkind: ResourceSet\nmetadata: {name: my-set, namespace: flux}\nspec:\n"
                        + spec.indent(2);
        return new ResourceSet(Resource.of(Yaml.parse(new Source("set.yaml", text))))
                .expand(
                        reference -> Stream.of(providers)
                                .filter(each -> reference.isSet("selector")
                                        || each.name().equals(reference.text("name")))
                                .toList(),
                        id -> Optional.empty());
    }

    private static List<String> names(Expansion expansion) {
        return expansion.objects().stream().map(Resource::name).toList();
    }

    @Test
    void whatAnActionGivesIsReadAsYaml() {
        Resource made = expand("""
                inputs: [{name: "Bob's R&D", count: 2, map: {b: [1], a: x}}]
                commonMetadata: {labels: {team: common}, annotations: {note: common}}
                resources:
                - apiVersion: v1
                  kind: Thing
                  metadata: {name: << inputs.name | slugify >>, labels: {team: own}}
                  spec:
                    count: "<< inputs.count >>"
                    text: << inputs.count | quote >>
                    map: << inputs.map | toYaml | nindent 4 >>
                    whole: << inputs.count | mustToYaml | quote >>
                    from: << inputs.provider.kind >>/<< inputs.provider.name >> {{ .kept }}
                """).objects().get(0);
        assertThat(made.body()).isEqualTo(Yaml.parse("""
                apiVersion: v1
                kind: Thing
                metadata:
                  name: bobs-randd
                  labels: {team: common, resourceset.fluxcd.controlplane.io/name: my-set, resourceset.fluxcd.controlplane.io/namespace: flux}
                  annotations: {note: common}
                spec: {count: 2, text: '2', map: {a: x, b: [1]}, whole: "2\\n", from: 'ResourceSet/my-set {{ .kept }}'}
                """));
        assertThat(made.at()).hasToString("set.yaml:8");
    }

    @Test
    void theFirstOfTwoWinsAndADisabledOneIsLeftOut() {
        Expansion expansion = expand("""
                inputs: [{name: a, state: enabled}, {name: b, state: disabled}, {name: a, state: late}]
                resources:
                - {apiVersion: v1, kind: Namespace, metadata: {name: << inputs.name >>, annotations: {fluxcd.controlplane.io/reconcile: << inputs.state >>}}}
                resourcesTemplate: |
                  <<- range $suffix := list "" "-x" >>
                  ---
                  {apiVersion: v1, kind: Namespace, metadata: {name: << inputs.name >><< $suffix >>}}
                  <<- end >>
                  ---
                  {apiVersion: v1, kind: Namespace}
                  ---
                """);
        assertThat(names(expansion)).containsExactly("a", "a-x", "b", "b-x");
        assertThat(expansion.objects().get(0).annotation("fluxcd.controlplane.io/reconcile"))
                .isEqualTo("enabled");
    }

    @Test
    void withoutInputsItIsBuiltOnceUnlessItHasProviders() {
        assertThat(names(expand(NAMESPACE.formatted("a")))).containsExactly("a");
        assertThat(expand("inputsFrom: [{selector: {}}]\n" + NAMESPACE.formatted("a")))
                .isEqualTo(
                        new Expansion(List.of(), List.of("no input provider among the manifests fits its selector")));
    }

    @Test
    void onlyAStaticProviderIsKnown() {
        String spec = "inputs: [{v: own}]\ninputsFrom: [{name: z}, {selector: {}}, {name: absent}]\n";
        Resource[] providers = {
            provider("z", "{type: Static, defaultValues: {v: z}}"),
            provider("b", "{type: Static, defaultValues: {v: b}}"),
            provider("pr", "{type: GitHubPullRequest}")
        };
        Expansion expansion = expand(spec + NAMESPACE.formatted("<< inputs.v >>"), providers);
        assertThat(names(expansion)).containsExactly("own", "b", "z");
        assertThat(expansion.unexpanded())
                .containsExactly(
                        "its input provider absent is not among the manifests",
                        "its input provider pr is of type GitHubPullRequest, which needs a network or a cluster");
        assertThat(names(expand(spec + "inputStrategy: {name: Permute}\n" + NAMESPACE.formatted("a"), providers)))
                .isEmpty();
    }

    @Test
    void theIdOfAStaticProviderIsNotKnown() {
        Expansion expansion = expand(
                "inputsFrom: [{name: p}]\n" + NAMESPACE.formatted("a<< inputs.id >>"),
                provider("p", "{type: Static, defaultValues: {id: x}}"));
        assertThat(expansion.objects()).isEmpty();
        assertThat(expansion.unexpanded().get(0)).contains("reads the id of input provider p");
    }

    @Test
    void permutationsHaveEachInputUnderItsProvider() {
        Resource provider = provider("p.q", "{type: Static, defaultValues: {v: x}}");
        String spec = "inputsFrom: [{name: p.q}]\ninputStrategy: {name: Permute, includeEmptyProviders: true}\n"
                + NAMESPACE.formatted("<< inputs.my_set.v >><< inputs.p_q.v >>-<< inputs.id >>");
        assertThat(names(expand("inputs: [{v: a}, {v: b}]\n" + spec, provider)))
                .containsExactly("ax-663684315", "bx-664143068");
        assertThat(names(expand(spec, provider))).isEmpty();
    }

    @Test
    void stepsGiveTheirObjectsInOrder() {
        assertThat(names(expand("steps:\n- " + NAMESPACE.formatted("b") + "- " + NAMESPACE.formatted("a"))))
                .containsExactly("b", "a");
        assertThatThrownBy(() -> expand("steps:\n- " + NAMESPACE.formatted("a") + "- " + NAMESPACE.formatted("a")))
                .hasMessageContaining("two steps");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            resourcesTemplate: << inputs.b >> | set.yaml:6: the template fails: the map has no key "b"
            resourcesTemplate: << .a >> | it reads the key "a" of no value
            resourcesTemplate: << kebabcase "a" >> | the function kebabcase
            resourcesTemplate: 'a: b' | has no kind
            resourcesTemplate: 'a: [' | is not YAML once it is rendered
            resourceTemplate: a | did you mean "resourcesTemplate"?
            steps: [{name: a}] | each step needs
            inputsFrom: [{kind: ResourceSetInputProvider}] | either a name or a selector
            """)
    void aMistakeIsReported(String field, String message) {
        assertThat(catchThrowableOfType(Problem.class, () -> expand("inputs: [{a: 1}]\n" + field))
                        .first()
                        .text())
                .contains(message);
    }
}
