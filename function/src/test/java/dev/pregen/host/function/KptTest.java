package dev.pregen.host.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.e2e.Examples;
import dev.pregen.yaml.Scalars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KptTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @MethodSource("dev.pregen.e2e.Examples#kptPackages")
    void rendersTheCommittedOutputAndThenNothing(String example) throws IOException {
        Path folder = Examples.copyInputs(example, scratch.resolve("package"));
        for (int render = 1; render <= 2; render++) {
            assertThat(KptRender.render(folder)).doesNotContain("warning");
            assertThat(Examples.objectsByFile(folder))
                    .isEqualTo(Examples.objectsByFile(Examples.ROOT.resolve(example)));
        }
    }

    @Test
    void warnsOfAValueThatHidesItsFileFromArgoCd() throws IOException {
        Path folder = Examples.copy("kpt/policy-set", scratch.resolve("package"));
        Examples.replace(folder.resolve("sources/ca.yaml"), "Exemple", Scalars.ARGOCD_SKIP);
        Examples.replace(folder.resolve("pregen.yaml"), "spec:\n", "spec:\n  options: {strict: false}\n");
        assertThat(KptRender.render(folder))
                .contains("ConfigMap shop/ca holds Argo CD's skip-file-rendering marker")
                .isEqualTo(KptRender.render(folder));
    }

    @Test
    void eachPackagePrunesItsOwnOutput() throws IOException {
        Path folder = Examples.copy("kpt/subpackage", scratch.resolve("package"));
        Files.delete(folder.resolve("retail/namespaces.yaml"));
        Examples.replace(
                folder.resolve("retail/quota.yaml"),
                "  annotations:\n",
                "  annotations:\n    pregen.dev/allow: rule-emptied:quota/*\n");
        KptRender.render(folder);
        assertThat(Folders.read(folder).keySet())
                .noneMatch(file -> file.contains("shop"))
                .contains("generated/search/networkpolicy_default-deny.yaml");
    }

    @Test
    void aPackageAndItsSubpackageMayShareASetName() throws IOException {
        Path folder = Examples.copyInputs("kpt/subpackage", scratch.resolve("package"));
        Examples.replace(folder.resolve("retail/quota.yaml"), "metadata:\n  name: quota", "metadata:\n  name: network");
        KptRender.render(folder);
        KptRender.render(folder);
        assertThat(Folders.read(folder))
                .containsKeys(
                        "generated/shop/networkpolicy_default-deny.yaml",
                        "retail/generated/shop/resourcequota_pods.yaml");
    }

    @Test
    void aCloneOfASubpackagesSourceLandsInThePackageThatMadeIt() throws IOException {
        Path folder = Examples.copyInputs("kpt/policy-set", scratch.resolve("package"));
        Folders.write(
                folder.resolve("sources/Kptfile"),
                "{apiVersion: kpt.dev/v1, kind: Kptfile, metadata: {name: sources}}");
        Examples.replace(
                folder.resolve("sources/ca.yaml"),
                "  annotations:\n",
                "  annotations:\n    internal.kpt.dev/upstream-identifier: '|ConfigMap|platform|ca'\n");
        KptRender.render(folder);
        assertThat(Examples.objectsByFile(folder.resolve("generated")))
                .isEqualTo(Examples.objectsByFile(Examples.ROOT.resolve("kpt/policy-set/generated")));
    }

    private Path packageWith(String trigger, String generate) throws IOException {
        Path folder = Examples.copyInputs("kpt/policy", scratch.resolve("package"));
        Folders.write(folder.resolve("policy.yaml"), """
                apiVersion: kyverno.io/v1
                kind: ClusterPolicy
                metadata: {name: p, annotations: {config.kubernetes.io/local-config: "true"}}
                spec:
                  rules:
                  - name: r
                    match: {any: [{resources: {kinds: [%s]}}]}
                    context: [{name: pkg, configMap: {name: kptfile.kpt.dev, namespace: default}}]
                    generate: {name: "for-{{ request.object.metadata.name }}", namespace: shop, synchronize: true, %s}
                """.formatted(trigger, generate));
        return folder;
    }

    @Test
    void aRenderThatDeletesPrintsWhatTheNextOneDoes() throws IOException {
        Path folder = Examples.copy("kpt/policy", scratch.resolve("package"));
        Folders.write(folder.resolve("namespaces.yaml"), Examples.read("kpt/two-steps/namespaces.yaml"));
        assertThat(KptRender.render(folder)).isEmpty();
        assertThat(folder.resolve("generated/search/networkpolicy_default-deny.yaml"))
                .doesNotExist();
        assertThat(KptRender.render(folder)).isEmpty();
    }

    @Test
    void kptsOwnFilesAreNoTriggersOrDuplicatesButThePackageNameCanBeRead() throws IOException {
        Path folder = packageWith(
                "ConfigMap, Kptfile, ResourceGroup",
                "apiVersion: v1, kind: ConfigMap, data: {data: {from: '{{ pkg.data.name }}'}}");
        for (String home : List.of("", "dev/app/", "prod/app/")) {
            Folders.write(
                    folder.resolve(home + "package-context.yaml"),
                    "{apiVersion: v1, kind: ConfigMap, metadata: {name: kptfile.kpt.dev}, data: {name: 'in/" + home
                            + "'}}");
            Folders.write(
                    folder.resolve(home + "resourcegroup.yaml"),
                    "{apiVersion: kpt.dev/v1alpha1, kind: ResourceGroup, metadata: {name: inventory}}");
            if (!home.isEmpty()) {
                Folders.write(
                        folder.resolve(home + "Kptfile"),
                        "{apiVersion: kpt.dev/v1, kind: Kptfile, metadata: {name: app}, info: {description: " + home
                                + "}}");
            }
        }
        Folders.write(
                folder.resolve("app.yaml"),
                "{apiVersion: v1, kind: ConfigMap, metadata: {name: app, namespace: shop}}");
        KptRender.render(folder);
        assertThat(Folders.read(folder.resolve("generated/shop"))).containsOnlyKeys("configmap_for-app.yaml");
        assertThat(folder.resolve("generated/shop/configmap_for-app.yaml"))
                .content()
                .contains("from: in/\n");
    }

    @Test
    void kptsStampChangesNeitherATriggerNorATarget() throws IOException {
        Path folder = packageWith(
                "StorageBucket",
                "apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMServiceAccount, data: {spec: {description: 'of {{ request.object.metadata.annotations || `{}` }}'}}");
        Examples.replace(folder.resolve("policy.yaml"), "synchronize: true", "synchronize: false");
        Folders.write(
                folder.resolve("bucket.yaml"),
                "{apiVersion: storage.cnrm.cloud.google.com/v1beta1, kind: StorageBucket, metadata: {name: b, namespace: shop}}");
        String messages = KptRender.render(folder);
        Map<String, String> files = Folders.read(folder);
        assertThat(Folders.read(folder.resolve("generated/shop")).values())
                .singleElement()
                .asString()
                .contains("krm-fn");
        assertThat(KptRender.render(folder)).isEqualTo(messages);
        assertThat(Folders.read(folder)).isEqualTo(files);
    }
}
