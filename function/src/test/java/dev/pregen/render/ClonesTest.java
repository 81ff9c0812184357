package dev.pregen.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.e2e.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClonesTest {
    private static final String SPELT =
            "spec:\n  country: NO\n  pin: 012345\n  size: 1e3\n  on:\n  - 2024-01-31\n  ratio: 1.10\n";

    @TempDir
    Path folder;

    private Path clone(String metadata, String rest) throws IOException {
        Folders.write(folder.resolve("in/all.yaml"), """
                {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
                ---
                apiVersion: kyverno.io/v1
                kind: ClusterPolicy
                metadata: {name: copy}
                spec:
                  rules:
                  - name: copy
                    match: {any: [{resources: {kinds: [Namespace]}}]}
                    generate:
                      {apiVersion: example.com/v1, kind: Sample, name: x, namespace: shop, synchronize: true,
                       clone: {namespace: platform, name: x}}
                ---
                apiVersion: example.com/v1
                kind: Sample
                metadata: {name: x, namespace: platform, %s}
                %s""".formatted(metadata, rest));
        Output output = render();
        assertThat(output.exit()).as(output.err()).isZero();
        return folder.resolve("out/shop/sample.example.com_x.yaml");
    }

    private Output render(String... flags) {
        List<String> arguments = new ArrayList<>(List.of("render", "in", "--out", "out"));
        arguments.addAll(List.of(flags));
        return Pregen.run(folder, arguments.toArray(String[]::new));
    }

    @Test
    void keepsItsSourcesSpellingInAFileAndOnStdout() throws IOException {
        assertThat(clone("", SPELT)).content().endsWith(SPELT);
        assertThat(render("--check").exit()).isZero();
        assertThat(Pregen.run(folder, "render", "in", "--only-generated").out()).endsWith(SPELT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"NO=false", "012345=5349", "1e3=1000", "  on:=  \"true\":", "2024-01-31=\"2024-01-31\""})
    void isOutOfDateOnceItHasLostASpelling(String change) throws IOException {
        Path clone = clone("", SPELT);
        Examples.replace(clone, change.split("=", -1)[0], change.split("=", -1)[1]);
        assertThat(render("--check").exit()).isOne();
        assertThat(Pregen.run(folder, "diff", "in", "--out", "out").out()).contains("Sample");
        assertThat(render().err()).contains("1 updated");
        assertThat(clone).content().endsWith(SPELT);
    }

    @Test
    void staysUntouchedIfEveryReaderTakesItAsItsSource() throws IOException {
        Path clone = clone("", SPELT);
        Examples.replace(clone, "1.10", "1.1");
        assertThat(render("--check").exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "annotations: {argocd.argoproj.io/hook: PreSync, argocd.argoproj.io/hook-delete-policy: HookSucceeded}",
                "annotations: {helm.sh/hook: pre-install, helm.sh/hook-weight: '1', helm.sh/hook-delete-policy: hook-failed}",
                "annotations: {kustomize.toolkit.fluxcd.io/ssa: Ignore}",
                "labels: {kustomize.toolkit.fluxcd.io/ssa: ignore, kustomize.toolkit.fluxcd.io/reconcile: disabled}",
                "annotations: {kapp.k14s.io/noop: '', kapp.k14s.io/exists: '', fluxcd.io/ignore: 'true'}",
                "labels: {applyset.kubernetes.io/part-of: applyset-a-v1, kapp.k14s.io/app: '1', kapp.k14s.io/association: v1.a}",
                "annotations: {config.kubernetes.io/local-config: 'true', cnrm.cloud.google.com/blueprint: krm-pkg-fn}"
            })
    void losesWhatWouldGetItSkippedOrPruned(String metadata) throws IOException {
        String plain = Files.readString(clone("", ""));
        Files.delete(clone("", ""));
        assertThat(clone(metadata, "")).hasContent(plain);
    }

    @Test
    void keepsWhatOnlySaysHowToApplyIt() throws IOException {
        assertThat(clone(
                        "annotations: {argocd.argoproj.io/sync-wave: '1', kustomize.toolkit.fluxcd.io/ssa: Merge}", ""))
                .content()
                .contains("sync-wave", "ssa: Merge");
    }

    @Test
    void losesAHostsAnnotationsWhereverAnAliasHasCopiedThem() throws IOException {
        Path clone = clone(
                "annotations: &notes {team: a, config.kubernetes.io/path: all.yaml}, labels: *notes",
                "spec: {list: [*notes], merged: {<<: *notes}, own: {config.kubernetes.io/path: other.yaml}}");
        assertThat(clone).content().doesNotContain("all.yaml").contains("- team: a", "other.yaml");
    }
}
