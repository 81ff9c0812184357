package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pregen.e2e.ArgoCdServer.Answer;
import dev.pregen.krm.Resource;
import dev.pregen.support.SampleSets;
import dev.pregen.support.SampleSets.TemplateCase;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the expansion of ApplicationSets to the real Argo CD, through the call behind {@code argocd appset generate}. */
class ApplicationSetHosts {
    private static ArgoCdServer argocd;
    private static SampleSets sample;

    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException {
        Path repository = scratch.resolve("repository");
        for (Map.Entry<String, String> file : SampleSets.FILES.entrySet()) {
            Path path = repository.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
        Git.init(repository).commitAll();
        sample = new SampleSets("file://" + repository, SampleSets.FILES);
        argocd = new ArgoCdServer();
        argocd.startRepoServer(scratch, List.of());
        // kubectl apply would add an annotation, which the cluster generator passes on.
        argocd.kubectl(
                "create",
                "-f",
                Files.writeString(scratch.resolve("clusters.yaml"), SampleSets.CLUSTERS)
                        .toString());
        argocd.startApi();
    }

    @AfterAll
    static void stop() {
        if (argocd != null) {
            argocd.close();
        }
    }

    private static Answer generate(Resource set) {
        return argocd.rest("/api/v1/applicationsets/generate", Mapping.of("applicationSet", set.body()));
    }

    /** TemplateEngineTest holds pregen to the same texts, and checks that they cover every function. */
    @ParameterizedTest
    @ValueSource(strings = {"default", "zero", "error"})
    void templatesGiveTheirTexts(String option) {
        List<TemplateCase> cases = SampleSets.templateCases().stream()
                .filter(each -> each.givesText() && each.option().equals(option))
                .toList();
        Answer answer = generate(
                sample.set(option, cases.stream().map(TemplateCase::template).toList()));
        assertThat(answer.status()).as(answer.body().text("message")).isEqualTo(200);
        List<Node> shown = answer.body().list("applications").get(0).list("spec", "info");
        assertThat(shown).isNotEmpty().hasSameSizeAs(cases);
        assertAll(IntStream.range(0, cases.size())
                .mapToObj(i -> () -> assertThat(shown.get(i).find("value"))
                        .as(cases.get(i).template())
                        .hasToString(cases.get(i).outcome())));
    }

    @TestFactory
    Stream<DynamicTest> templatesFailWherePregenSaysSo() {
        return SampleSets.templateCases().stream()
                .filter(each -> !each.givesText())
                .map(each -> dynamicTest(each.template(), () -> {
                    Answer answer = generate(sample.set(each.option(), List.of(each.template())));
                    if (each.outcome().equals("FAILS")) {
                        assertThat(answer.body().text("message"))
                                .as(each.template())
                                .containsPattern("failed to (parse|execute go) template");
                    } else {
                        assertThat(answer.status()).as(each.template()).isEqualTo(200);
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> generatorsGiveTheSameApplications() {
        return sample.generatorCases().stream()
                .map(each -> dynamicTest(each.text("case"), () -> {
                    Resource set = sample.set(each);
                    Answer answer = generate(set);
                    assertThat(answer.status() != 200)
                            .as("%s: %s", each.text("case"), answer)
                            .isEqualTo(each.isSet("fails"));
                    if (!each.isSet("fails")) {
                        assertThat(sample.applications(set).stream().map(made -> comparable(made.body())))
                                .as(each.text("case"))
                                .containsExactlyInAnyOrderElementsOf(answer.body().list("applications").stream()
                                        .map(ApplicationSetHosts::comparable)
                                        .toList());
                    }
                }));
    }

    @Test
    void theControllerCreatesThoseApplications() throws IOException {
        Resource set = sample.set(Yaml.parse("""
                {goTemplate: true, name: '{{.path.basenameNormalized}}',
                 generators: [{git: {repoURL: '%s', revision: HEAD, directories: [{path: apps/*}]}}]}
                """.formatted(sample.url())));
        argocd.startApplicationSetController();
        argocd.apply(Yaml.write(set.body()));
        argocd.await(
                "there are three Applications",
                () -> argocd.get("argocd", "applications").list("items").size() == 3);
        assertThat(sample.applications(set)).hasSize(3).allSatisfy(made -> {
            Node live = argocd.get(made.namespace(), "application/" + made.name());
            assertThat(live.find("spec")).isEqualTo(made.body().find("spec"));
        });
    }

    /** The call leaves out the namespace. */
    private static String comparable(Node application) {
        return Json.marshal(
                Mapping.of("metadata", application.mapping("metadata").without("namespace"))
                        .with("spec", application.find("spec")));
    }
}
