package dev.pregen.cluster.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.cluster.validation.Samples.Change;
import dev.pregen.e2e.Examples;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerSideTest {
    @TempDir
    Path folder;

    @Test
    void whatOnlyAnApplyRefusesIsAnErrorOnlyThen() throws IOException {
        List<Change> mistakes = Samples.table("applied.txt");
        List<Mapping> objects = mistakes.stream().map(Change::after).toList();
        List<String> messages = Samples.messages(objects, folder, "--applier flux");

        for (int i = 0; i < mistakes.size(); i++) {
            assertThat(messages.get(i))
                    .as(mistakes.get(i).line())
                    .startsWith("error: policy.json:")
                    .contains(mistakes.get(i).expected());
        }
        assertThat(Samples.messages(objects, folder)).containsOnly("");
        assertThat(Samples.messages(Samples.VALID, folder, "--server-side")).containsOnly("");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    --applier flux                    | ServerSideApply=false             | true
    --applier flux --no-server-side   | ''                                | true
    --applier argocd                  | ''                                | false
    --applier argocd                  | Prune=false, ServerSideApply=true | true
    --applier none                    | ServerSideApply=true              | true
    --applier kpt                     | ServerSideApply=true              | false
    --applier kpt --server-side       | ''                                | true
    --applier argocd --server-side    | Prune=false                       | true
    --applier argocd --server-side    | ServerSideApply=false             | false
    --applier argocd --server-side    | Replace=true                      | false
    """)
    void theApplierTheOptionAndTheObjectDecide(String flags, String syncOptions, boolean serverSide)
            throws IOException {
        Mapping object = SampleRepository.annotated(
                Samples.table("applied.txt").get(0).after(),
                all -> all.with("argocd.argoproj.io/sync-options", syncOptions));

        assertThat(Samples.messages(List.of(object), folder, flags).get(0).contains("server-side"))
                .isEqualTo(serverSide);
    }

    @Test
    void onlyTheNullsThatACreateDropsAreLeftOut() throws IOException {
        assertThat(written(Samples.WITH_NULLS, "--applier flux --validate off").find("spec"))
                .isEqualTo(Yaml.parse(
                        "{class: edge, owner: null, headers: {}, extra: {any: null}, listeners: [{port: 80}]}"));
        assertThat(written(Samples.WITH_NULLS, "--applier argocd").find("spec"))
                .isEqualTo(Samples.WITH_NULLS.find("spec"));
    }

    @Test
    void aNullWithoutItsCrdStaysWithANotice() throws IOException {
        Mapping unknown = Yaml.parse("{apiVersion: helm.example.org/v1, kind: Release, spec: {values: {a: null}}}")
                .mapping();

        Pregen.Output output = Samples.generate(List.of(unknown), folder, "--applier flux");

        assertThat(output.exit()).isZero();
        assertThat(output.out()).contains("a: null");
        assertThat(output.err()).contains("has a null in spec[values][a]", "[crd-rule-skipped]");
    }

    @ParameterizedTest
    @CsvSource({
        "networking.k8s.io/v1beta1, ServiceCIDR, use networking.k8s.io/v1",
        "admissionregistration.k8s.io/v1beta1, MutatingAdmissionPolicyBinding, kubectl api-versions"
    })
    void aVersionThatIsOffByDefaultIsAWarning(String apiVersion, String kind, String hint) throws IOException {
        Mapping object = Mapping.of("apiVersion", apiVersion).with("kind", kind).with("spec", Mapping.empty());

        assertThat(Samples.messages(List.of(object), folder).get(0))
                .contains("only if it is switched on", "--allow unknown-target-version:", hint);
    }

    private Mapping written(Mapping object, String flags) throws IOException {
        return Examples.objects(Samples.generate(List.of(object), folder, "--only-generated", flags)
                        .out())
                .get(0)
                .mapping();
    }
}
