package dev.pregen.report.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen.Output;
import dev.pregen.diagnostic.Printable;
import dev.pregen.support.SampleRepository;
import dev.pregen.support.Tenancy;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** pregen audit, where it needs no other program. */
class AuditTest {
    private static final String BASELINE = "require: [{name: baseline, has: [NetworkPolicy/deny]}]";

    @TempDir
    Path scratch;

    private SampleRepository repository;

    @BeforeEach
    void oneTenant() {
        repository =
                Tenancy.in(scratch).addNamespace("shop").policySet("resources: [namespaces]", "out: out", BASELINE);
    }

    private String failing(String... args) {
        Output audit = repository.run(args);
        assertThat(audit.exit()).as(audit.out() + audit.err()).isOne();
        return audit.out();
    }

    private String status(String... flags) {
        String[] args = Stream.concat(Stream.of("audit", "--format", "json"), Stream.of(flags))
                .toArray(String[]::new);
        return Json.parse(repository.run(args).out())
                .list("clusters")
                .get(0)
                .list("checks")
                .get(0)
                .text("status");
    }

    @Test
    void aStoppedRunMeetsNothing() {
        repository.ok("render");
        assertThat(status()).isEqualTo("met");
        repository.write(
                "policies/broken.yaml",
                Tenancy.giving("broken", "v1", "ConfigMap", "a", "data: {data: {a: '{{ request.object.nope }}'}}"));
        assertThat(failing("audit"))
                .contains("a render stops", "not judged in full")
                .doesNotContain("1/1");
        assertThat(status()).isEqualTo("not judged");
        assertThat(failing("audit", "--format", "junit")).contains("failures=\"2\"");
    }

    @Test
    void anObjectThatIsNotCommittedYetIsAGap() {
        repository.ok("render");
        repository.addNamespace("bank");
        assertThat(failing("audit")).contains("1/2 GAP", "not in the output yet", "    bank\n");
    }

    @Test
    void aDumpThatLacksNamespacesOrAKindMeetsNothing() {
        String all = repository.ok("render", "--out", "-").out();
        repository.write("dump.yaml", all).ok("audit", "--against", "dump.yaml");
        repository.write("dump.yaml", SampleRepository.namespace("shop", "team: a"));
        assertThat(failing("audit", "--against", "dump.yaml")).contains("the dump has no NetworkPolicy at all");
        repository.write("dump.yaml", "{apiVersion: v1, kind: List, items: []}");
        assertThat(repository.refused("audit", "--against", "dump.yaml")).contains("the dump has no Namespace");
        repository.write("dump.yaml", SampleRepository.namespace("default", "team: a"));
        assertThat(failing("audit", "--against", "dump.yaml")).contains("in Git, and not in the dump", "shop");
    }

    @Test
    void aLiveWrapperCountsOnlyUnlessItsSecretIsKnownToBeMissing() {
        repository.policySet("resources: [namespaces]", "require: [{name: pull, has: [Secret/regcred]}]");
        String dump = SampleRepository.namespace("shop", "team: a") + "---\n"
                + Tenancy.EXTERNAL_SECRET.replace("platform", "shop");
        repository.write("dump.yaml", dump).ok("audit", "--against", "dump.yaml");
        for (String more : List.of(
                "status: {conditions: [{type: Ready, status: 'False'}]}",
                "---\n{apiVersion: v1, kind: Secret, metadata: {name: other, namespace: shop, uid: u}}")) {
            repository.write("dump.yaml", dump + more);
            assertThat(failing("audit", "--against", "dump.yaml")).contains("no Secret/regcred");
        }
    }

    @Test
    void tenantsTextStaysText() throws Exception {
        String name = "a|b`<i>&\n```\n# x\u001b";
        repository.write(
                "dump.yaml", "{apiVersion: v1, kind: Namespace, metadata: {name: " + Json.write(Node.of(name)) + "}}");
        assertThat(failing("audit", "--against", "dump.yaml"))
                .contains(Printable.of(name))
                .doesNotContain("\u001b");
        assertThat(failing("audit", "--against", "dump.yaml", "--format", "markdown")
                        .lines()
                        .filter(line -> line.matches(" {0,3}(```|#).*")))
                .containsExactly("```text", "```");
        assertThat(Json.parse(failing("audit", "--against", "dump.yaml", "--format", "json"))
                        .list("clusters")
                        .get(0)
                        .list("checks")
                        .get(0)
                        .list("findings")
                        .get(0)
                        .texts("subjects"))
                .containsExactly(name);
        byte[] xml =
                failing("audit", "--against", "dump.yaml", "--format", "junit").getBytes(UTF_8);
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(xml))
                        .getElementsByTagName("failure")
                        .item(0)
                        .getTextContent())
                .contains(Printable.of(name));
        repository
                .policySet("resources: [namespaces]")
                .write("policies/deny.yaml", Tenancy.DENY.replace("name: r\n", "name: 'a|b`c'\n"));
        assertThat(repository.ok("audit", "--format", "markdown").out()).contains("| `deny/a\\u007cb\\u0060c` | 1/1 |");
    }

    @Test
    void aLiveNamespaceThatHasLostItsLabelIsAGap() {
        repository.policySet(
                "resources: [namespaces]",
                "require: [{name: retail, selector: {matchLabels: {team: retail}}, has: [NetworkPolicy]}]");
        repository.write("dump.yaml", SampleRepository.namespace("shop", "team: other"));
        assertThat(failing("audit", "--against", "dump.yaml")).contains("the cluster has other labels", "shop");
    }

    @Test
    void outputThatWasNeverRenderedOrIsOutOfDateIsAGap() {
        assertThat(failing("audit")).contains("0/1 GAP");
        repository.ok("render");
        assertThat(failing("audit", "--kustomization")).contains("gap: the render: the output is out of date");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "argocd.argoproj.io/hook: Skip",
                "helm.sh/hook: test",
                "argocd.argoproj.io/hook-delete-policy: HookSucceeded"
            })
    void anObjectThatDoesNotStayMeetsNothing(String mark) {
        String object = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: shop, annotations: {%s}}}";
        repository.policySet("resources: [namespaces]", "require: [{name: map, has: [ConfigMap]}]");
        repository.write("namespaces/map.yaml", object.formatted("")).ok("audit");
        repository.write("namespaces/map.yaml", object.formatted(mark));
        assertThat(failing("audit")).contains("no ConfigMap");
    }

    @Test
    void itNamesWhatItDoesNotJudge() {
        repository
                .policySet("resources: [namespaces]")
                .write("namespaces/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: lab}}");
        assertThat(repository.ok("audit").out())
                .contains("no manifest, so not audited\n    lab", "Nothing is required");
    }
}
