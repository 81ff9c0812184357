package dev.pregen.host.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.e2e.Examples;
import dev.pregen.yaml.Scalars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        assertThat(KptRender.render(folder)).contains("ConfigMap shop/ca holds Argo CD's skip-file-rendering marker");
    }

    @Test
    void eachPackagePrunesItsOwnOutput() throws IOException {
        Path folder = Examples.copy("kpt/subpackage", scratch.resolve("package"));
        Files.delete(folder.resolve("retail/namespaces.yaml"));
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
}
