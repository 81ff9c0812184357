package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.yaml.Scalars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Packages that the real kpt renders: subpackages, selectors, fn eval, and the files and marks of kpt itself. */
class KptPackageHosts {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "selectors: [{kind: Namespace}]",
                "selectors: [{kind: Nothing}]",
                "exclude: [{kind: NetworkPolicy}]"
            })
    void aStepWithSelectorsStops(String selection) throws IOException {
        Path folder = Examples.copyInputs("kpt/policy", scratch.resolve("package"));
        Examples.replace(folder.resolve("Kptfile"), "policy.yaml\n", "policy.yaml\n    " + selection + "\n");
        assertThat(Kpt.refused(folder)).contains("[step-has-selectors]");
    }

    @Test
    void allowedSelectorsGiveTheSameOutputUnlessTheyHideIt() throws IOException {
        Path folder = Examples.copyInputs("kpt/policy-set", scratch.resolve("package"));
        Examples.replace(folder.resolve("Kptfile"), "pregen.yaml\n", "pregen.yaml\n    exclude: [{kind: Secret}]\n");
        Examples.replace(folder.resolve("pregen.yaml"), "spec:\n", "spec:\n  options: {allow: [step-has-selectors]}\n");
        for (int render = 1; render <= 2; render++) {
            Kpt.render(folder);
            assertThat(Folders.read(folder.resolve("generated")))
                    .isEqualTo(Folders.read(Examples.ROOT.resolve("kpt/policy-set/generated")));
        }
        Examples.replace(folder.resolve("sources/ca.yaml"), "Exemple", "Autre");
        Kpt.render(folder);
        assertThat(folder.resolve("generated/shop/configmap_ca.yaml"))
                .content()
                .contains("Autre")
                .containsOnlyOnce("kind:")
                .doesNotContain("kpt-resource-id");
        Examples.replace(folder.resolve("Kptfile"), "Secret", "Ledger");
        assertThat(Kpt.refused(folder)).contains("kpt did not send generated/pregen-ledger.tenants.yaml");
    }

    @Test
    void theSelectorsOfAnotherStepDoNotCount() throws IOException {
        Path folder = Examples.copy("kpt/policy", scratch.resolve("package"));
        Examples.replace(
                folder.resolve("Kptfile"),
                "mutators:\n",
                "mutators:\n  - {exec: cat, selectors: [{kind: Namespace}]}\n");
        assertThat(Kpt.render(folder)).isEmpty();
    }

    @Test
    void outputThatKptIgnoresStops() throws IOException {
        Path folder = Examples.copy("kpt/policy", scratch.resolve("package"));
        Folders.write(folder.resolve(".krmignore"), "generated/\n");
        assertThat(Kpt.refused(folder)).contains("kpt did not send generated/pregen-ledger.network.yaml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"quota", "network"})
    void evalLeavesASubpackagesOutputAlone(String set) throws IOException {
        Path folder = Examples.copyInputs("kpt/subpackage", scratch.resolve("package"));
        Examples.replace(folder.resolve("retail/quota.yaml"), "metadata:\n  name: quota", "metadata:\n  name: " + set);
        Kpt.render(folder);
        Map<String, String> rendered = Kpt.files(folder);
        Files.delete(folder.resolve("generated/shop/networkpolicy_default-deny.yaml"));
        Shell.succeeded(Kpt.eval(folder, "--fn-config=network.yaml"));
        assertThat(Kpt.files(folder)).isEqualTo(rendered);
    }

    @Test
    void evalRendersSetsThatTheKptfileDoesNotName() throws IOException {
        Path folder = Examples.copyInputs("kpt/two-steps", scratch.resolve("package"));
        Folders.write(
                folder.resolve("Kptfile"),
                "{apiVersion: kpt.dev/v1, kind: Kptfile, metadata: {name: a}, pipeline: {mutators: [{exec: cat}]}}");
        for (String config : List.of("network.yaml", "quota.yaml", "network.yaml")) {
            Shell.succeeded(Kpt.eval(folder, "--fn-config=" + config));
        }
        assertThat(Kpt.files(folder)).isEqualTo(Kpt.files(Examples.ROOT.resolve("kpt/two-steps")));
        assertThat(Kpt.eval(folder, "--fn-config=network.yaml", "--match-kind=Namespace")
                        .err())
                .contains("[FAIL]", "[step-has-selectors]");
        Files.delete(folder.resolve("quota.yaml"));
        assertThat(Kpt.eval(folder, "--fn-config=network.yaml").err()).contains("[FAIL]", "[set-renamed]");
    }

    @Test
    void warnsOfAValueThatHidesItsFileFromArgoCd() throws IOException {
        Path folder = Examples.copy("kpt/policy-set", scratch.resolve("package"));
        Examples.replace(folder.resolve("sources/ca.yaml"), "Exemple", Scalars.ARGOCD_SKIP);
        Examples.replace(folder.resolve("pregen.yaml"), "spec:\n", "spec:\n  options: {strict: false}\n");
        assertThat(Kpt.render(folder))
                .contains("ConfigMap shop/ca holds Argo CD's skip-file-rendering marker")
                .isEqualTo(Kpt.render(folder));
        Examples.replace(folder.resolve("sources/ca.yaml"), Scalars.ARGOCD_SKIP, "Exemple");
        assertThat(Kpt.render(folder)).isEmpty();
    }

    @Test
    void eachPackagePrunesItsOwnOutput() throws IOException {
        Path folder = Examples.copy("kpt/subpackage", scratch.resolve("package"));
        Files.delete(folder.resolve("retail/namespaces.yaml"));
        Examples.replace(
                folder.resolve("retail/quota.yaml"),
                "  annotations:\n",
                "  annotations:\n    pregen.dev/allow: rule-emptied:quota/*\n");
        Kpt.render(folder);
        assertThat(Folders.read(folder).keySet())
                .noneMatch(file -> file.contains("shop"))
                .contains("generated/search/networkpolicy_default-deny.yaml");
    }

    @Test
    void aPackageAndItsSubpackageMayShareASetName() throws IOException {
        Path folder = Examples.copyInputs("kpt/subpackage", scratch.resolve("package"));
        Examples.replace(folder.resolve("retail/quota.yaml"), "metadata:\n  name: quota", "metadata:\n  name: network");
        Kpt.render(folder);
        Kpt.render(folder);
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
        Kpt.render(folder);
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
        assertThat(Kpt.render(folder)).isEmpty();
        assertThat(folder.resolve("generated/search/networkpolicy_default-deny.yaml"))
                .doesNotExist();
        assertThat(Kpt.render(folder)).isEmpty();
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
        Kpt.render(folder);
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
        String messages = Kpt.render(folder);
        Map<String, String> files = Folders.read(folder);
        assertThat(Folders.read(folder.resolve("generated/shop")).values())
                .singleElement()
                .asString()
                .contains("cnrm.cloud.google.com/blueprint");
        assertThat(Kpt.render(folder)).isEqualTo(messages);
        assertThat(Folders.read(folder)).isEqualTo(files);
    }

    @Test
    void allowedSelectorsThatHideATargetStop() throws IOException {
        Path folder = Examples.copy("kpt/policy-set", scratch.resolve("package"));
        Examples.replace(folder.resolve("Kptfile"), "pregen.yaml\n", "pregen.yaml\n    exclude: [{namespace: shop}]\n");
        Examples.replace(folder.resolve("pregen.yaml"), "spec:\n", "spec:\n  options: {allow: [step-has-selectors]}\n");
        assertThat(Kpt.refused(folder)).contains("kpt did not send generated/shop/");
    }

    @Test
    void evalOfOneFileOfARenderedPackageStops() throws IOException {
        Path folder = Examples.copy("kpt/policy", scratch.resolve("package"));
        Pregen.Output output = Shell.in(folder)
                .run(
                        "kpt",
                        "fn",
                        "eval",
                        "namespaces.yaml",
                        "--exec=pregen",
                        "--fn-config=policy.yaml",
                        "--truncate-output=false");
        assertThat(output.exit()).isOne();
        assertThat(output.err()).contains("kpt did not send generated/pregen-ledger");
    }
}
