package dev.pregen.lifecycle;

import static dev.pregen.support.SampleRepository.QUOTA;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.krm.HostKeys;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Scalars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits to the output that leave no other object in it, and yet change what an applier does. */
class EditedOutputTest {
    private static final String FILE = "out/shop/configmap_pods.yaml";
    private static final String MARKER = "# " + Scalars.ARGOCD_SKIP + "\n";
    private static final String POLICY =
            QUOTA.replace("ResourceQuota", "ConfigMap").replaceAll(" data: .*", " data: {data: {day: '2024-01-01'}}");

    private SampleRepository repository;
    private String generated;

    @BeforeEach
    void aRenderedRepository(@TempDir Path folder) throws IOException {
        repository = SampleRepository.in(folder)
                .write("policies/quota.yaml", POLICY)
                .write("in/shop.yaml", namespace("shop"))
                .policySet("resources: [in]", "out: out");
        repository.ok("render");
        generated = repository.read(FILE);
    }

    private void assertIsReverted(String file, String edited) throws IOException {
        String right = repository.read(file);
        assertThat(repository.write(file, edited).run("render", "--check").err())
                .contains("[out-of-date]");
        repository.ok("render");
        assertThat(repository.read(file)).isEqualTo(right);
    }

    private void unsynchronize() {
        repository
                .write("policies/quota.yaml", POLICY.replace("synchronize: true", "synchronize: false"))
                .ok("render");
    }

    @Test
    void aDateGetsItsQuotesBack() throws IOException {
        assertIsReverted(FILE, generated.replace("\"2024-01-01\"", "2024-01-01"));
    }

    @Test
    void otherQuotesAndACommentStay() {
        repository.write(FILE, "# Reviewed\n" + generated.replace('"', '\'')).ok("render", "--check");
    }

    @Test
    void aSkipMarkerIsRemoved() throws IOException {
        assertIsReverted(FILE, MARKER + generated);
        assertIsReverted(FILE, generated.replace("kind: ConfigMap\n", "kind: ConfigMap " + MARKER));
    }

    @Test
    void aSkipMarkerInAnotherDocumentStopsTheRun() {
        repository.write(FILE, generated + "---\n" + MARKER);
        assertThat(repository.refused("render")).contains("Argo CD would prune ConfigMap shop/pods [damaged-file]");
    }

    @Test
    void aSkipMarkerInAPackageStopsTheFunction() {
        String items =
                item(POLICY.replace("{name: quota}", "{name: quota, annotations: {" + HostKeys.PATH + ": p.yaml}}"))
                        + item(MARKER
                                + generated
                                        .replaceAll(" *pregen.dev/set: .*\n", "")
                                        .replace(
                                                "  annotations:\n",
                                                "  annotations:\n    " + HostKeys.PATH + ": generated/a.yaml\n"))
                        + item("{apiVersion: v1, kind: Namespace, metadata: {name: shop, annotations: {" + HostKeys.PATH
                                + ": n.yaml}}}");
        Output output = Pregen.function(repository.root(), "kind: ResourceList\nitems:\n" + items);
        assertThat(output.err()).contains("Argo CD would prune ConfigMap shop/pods [damaged-file]");
    }

    private static String item(String document) {
        return "- " + document.indent(2).stripLeading();
    }

    @Test
    void aSkipMarkerStaysInAnUnsynchronizedFile() throws IOException {
        unsynchronize();
        repository.write(FILE, MARKER + generated).ok("render");
        assertThat(repository.read(FILE)).startsWith(MARKER);
    }

    @Test
    void theLedgerBecomesLocalConfigAgain() throws IOException {
        String ledger = "out/pregen-ledger.tenants.yaml";
        assertIsReverted(ledger, repository.read(ledger).replaceFirst("  annotations:\n.*\n", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "---\n",
                "# gone\n",
                "404: Not Found\n",
                "a: [",
                "apiVersion: v1\n",
                "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: pods\n"
            })
    void theRemnantOfAnUnsynchronizedFileIsNoDeletion(String remnant) throws IOException {
        unsynchronize();
        assertThat(repository.write(FILE, remnant).refused("render"))
                .contains(FILE + " holds no generated object, and should hold ConfigMap shop/pods [damaged-file]");
        Files.delete(repository.root().resolve(FILE));
        assertThat(repository.ok("render").err()).contains("1 kept");
    }

    @Test
    void anUnsynchronizedFileMayBeTakenOverByHand() {
        unsynchronize();
        repository
                .write(FILE, "{apiVersion: v1, kind: ConfigMap, metadata: {name: pods, namespace: shop}}")
                .ok("render");
    }
}
