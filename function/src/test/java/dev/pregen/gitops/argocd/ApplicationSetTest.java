package dev.pregen.gitops.argocd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.argocd.ApplicationSet.Expansion;
import dev.pregen.krm.Resource;
import dev.pregen.support.SampleSets;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApplicationSetTest {
    private static final SampleSets SAMPLE = new SampleSets("https://example.com/repo", SampleSets.FILES);

    /** ApplicationSetHosts compares the Applications of the same cases with Argo CD's. */
    @TestFactory
    Stream<DynamicTest> expandsOrFailsAsArgoCd() {
        return SAMPLE.generatorCases().stream()
                .map(each -> dynamicTest(each.text("case"), () -> {
                    if (each.isSet("fails")) {
                        assertThatThrownBy(() -> SAMPLE.applications(SAMPLE.set(each)), each.text("case"))
                                .isInstanceOf(Problem.class)
                                .hasMessageContaining(each.text("fails"));
                    } else {
                        assertThat(Node.of(SAMPLE.applications(SAMPLE.set(each)).size()))
                                .as(each.text("case"))
                                .isEqualTo(each.find("gives"));
                    }
                }));
    }

    /** The generators are on line 6, and the name on line 8. */
    private static Expansion expand(GeneratorInputs inputs, String generators, String name) {
        return new ApplicationSet(Resource.of(Yaml.parse(
                        new Source("set.yaml", """
                apiVersion: argoproj.io/v1alpha1
                kind: ApplicationSet
                metadata: {name: tenants, namespace: argocd}
                spec:
                  goTemplate: true
                  generators: %s
                  template:
                    metadata: {name: '%s'}
                    spec: {project: default, destination: {namespace: '{{.id}}'}}
                """.formatted(generators.replace("REPO", SAMPLE.url()), name)))))
                .expand(inputs);
    }

    private static List<String> names(Expansion expansion) {
        return expansion.applications().stream().map(Resource::name).toList();
    }

    private static String refusal(String generators, String name) {
        return catchThrowableOfType(Problem.class, () -> expand(SAMPLE, generators, name))
                .first()
                .text();
    }

    @Test
    void anApplicationPointsAtTheTemplate() {
        Resource made = expand(SAMPLE, "[{list: {elements: [{id: a}]}}]", "{{.id}}")
                .applications()
                .get(0);
        assertThat(made.id()).hasToString("Application argocd/a");
        assertThat(made.at()).hasToString("set.yaml:7");
        assertThat(made.body().find("spec", "destination", "namespace").at()).hasToString("set.yaml:9");
    }

    @Test
    void aGeneratorOutOfReachGivesNothingAndTheOthersGoOn() {
        Expansion expansion = expand(SAMPLE, """
                [{pullRequest: {}}, {list: {elements: [{id: a}]}},
                    {merge: {mergeKeys: [id], generators: [{list: {elements: [{id: b}]}}, {plugin: {}}]}},
                    {matrix: {generators: [{list: {elements: [{id: c, url: 'REPO'}, {id: d, url: elsewhere}]}},
                      {git: {repoURL: '{{.url}}', revision: v1, directories: [{path: data}]}}]}}]""", "{{.id}}");
        assertThat(names(expansion)).containsExactly("a");
        assertThat(expansion.unexpanded().stream()
                        .map(each -> each.why() + " " + each.repoUrl().orElse("-")))
                .containsExactly(
                        "its pullRequest generator needs a network -",
                        "its plugin generator needs a network -",
                        "its git generator reads another repository elsewhere");
    }

    /** Argo CD 3.4.3 gives them only the generator's own parameters, which 3.4.4 corrects. */
    @Test
    void theValuesOfASecondGeneratorSeeTheFirst() {
        assertThat(names(expand(
                        SAMPLE,
                        "[{matrix: {generators: [{list: {elements: [{id: a}]}}, {clusters: {selector: {matchLabels: {env: dev}}, values: {x: '{{.id}}', z: '{{.name}}'}}}]}}]",
                        "{{.values.x}}-{{.values.z}}")))
                .containsExactly("a-dev");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [{list: {elements: [{id: a}]}}, {list: {elements: [{id: a}]}}] | {{.id}} | set.yaml:8: ApplicationSet argocd/tenants gives two Applications named a
            [{list: {elements: [{id: a}]}}] | {{.di}} | set.yaml:8: ApplicationSet argocd/tenants gives an Application the invalid name "<no value>"
            [{oci: {}}] | a | set.yaml:6: unknown field "oci"
            [{clusters: {flatlist: true}}] | a | did you mean "flatList"?
            [{git: {repoURL: 'REPO', files: [{path: a}]}}] | a | git has no revision
            [{clusters: {selector: {matchLabels: {env: a b}}}}] | a | invalid selector env=a b
            [{clusters: null}] | a | names no generator
            [{git: {repoURL: 'REPO', revision: HEAD, files: [{path: ':(glob)*'}]}}] | a | does not support the pathspec
            [{git: {repoURL: 'REPO', revision: HEAD, files: [{path: '*.md'}]}}] | a | README.md:1: a git generator reads this file
            [{merge: {mergeKeys: [b], generators: [{matrix: {generators: [{list: {elements: [{m: {k: 0}}]}}, {list: {elements: [{b: 1}, {b: 2}]}}]}}, {list: {elements: [{b: 1, m: {k: 1}}, {b: 2, m: {k: 2}}]}}]}}] | a | keeps one at random
            """)
    void aMistakeIsReportedWhereItIs(String generators, String name, String message) {
        assertThat(refusal(generators, name)).contains(message);
    }

    @Test
    void theLimitHoldsForAProduct() {
        Map<String, String> files =
                IntStream.range(0, 4000).boxed().collect(Collectors.toMap(i -> "t/" + i + ".yaml", i -> "id: t" + i));
        SampleSets tenants = new SampleSets(SAMPLE.url(), files);
        String matrix =
                "[{matrix: {generators: [{git: {repoURL: 'REPO', revision: HEAD, files: [{path: t/*}]}}, {list: {elements: [{k: 1}, {k: 2}, {k: 3}, {k: 4}, {k: 5}%s]}}]}}]";
        assertThat(expand(tenants, matrix.formatted(""), "{{.id}}-{{.k}}").applications())
                .hasSize(ApplicationSet.MAX_APPLICATIONS);
        assertThatThrownBy(() -> expand(tenants, matrix.formatted(", {k: 6}"), "{{.id}}-{{.k}}"))
                .hasMessageContaining("more than 20,000");
    }

    private static Optional<ArgoCluster> cluster(String fields) {
        return ArgoCluster.of(
                Resource.of(Yaml.parse("{apiVersion: v1, kind: Secret, metadata: {name: a}, " + fields + "}")));
    }

    private static GeneratorInputs with(ArgoCluster cluster) {
        return new GeneratorInputs() {
            @Override
            public List<ArgoCluster> clusters() {
                return List.of(cluster);
            }

            @Override
            public Optional<GitFiles> repository(Node repoUrl, String revision) {
                return Optional.empty();
            }
        };
    }

    @Test
    void aSecretForTheLocalClusterTakesItsPlace() {
        ArgoCluster hub = cluster("stringData: {name: hub, server: 'https://kubernetes.default.svc'}")
                .orElseThrow();
        assertThat(names(expand(with(hub), "[{clusters: {}}]", "{{.name}}"))).containsExactly("hub");
    }

    @Test
    void nothingIsWorkedOutFromCiphertext() {
        assertThat(cluster("data: {name: 'ENC[AES256_GCM,data:x]', server: YQ==}"))
                .isEmpty();
        assertThat(cluster("stringData: {name: a}")).isEmpty();
        GeneratorInputs inputs = with(cluster("stringData: {name: a, server: b, project: 'ENC[AES256_GCM,data:x]'}")
                .orElseThrow());
        assertThat(names(expand(inputs, "[{clusters: {}}]", "{{.name}}"))).containsExactly("a", "in-cluster");
        Expansion expansion = expand(inputs, "[{clusters: {}}]", "{{.name}}{{if .project}}-x{{end}}");
        assertThat(expansion.applications()).isEmpty();
        assertThat(expansion.unexpanded().get(0).why()).isEqualTo("it reads the encrypted project of cluster a");
    }
}
