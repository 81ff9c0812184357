package dev.pregen.cli;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen.Output;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commands without paths, on a PolicySet with two clusters. */
class ClustersTest {
    @TempDir
    Path scratch;

    private SampleRepository repository;

    @BeforeEach
    void twoClusters() {
        repository = SampleRepository.in(scratch.resolve("repository"))
                .write("common/shop.yaml", namespace("shop", "tier: ${TIER}"))
                .write("dev/lab.yaml", namespace("lab"))
                .write("prod/bank.yaml", namespace("bank"))
                .policySet(
                        "resources: [common]",
                        "variables: {TIER: bronze}",
                        "clusters:",
                        "- {name: dev, resources: [dev], out: out/dev}",
                        "- {name: prod, resources: [prod], out: out/prod, variables: {TIER: gold}}");
    }

    private Path out(String path) {
        return repository.root().resolve("out/" + path);
    }

    @Test
    void eachClusterGetsTheSharedInputsAndItsOwn() throws IOException {
        assertThat(repository.ok("render").err()).startsWith("dev: 2 created").contains("\nprod: 2 created");
        assertThat(List.of(repository.pods("out/dev/shop"), repository.pods("out/prod/shop")))
                .containsExactly("4", "16");
        assertThat(out("dev/lab")).exists();
        assertThat(out("dev/bank")).doesNotExist();
        repository.at("prod").ok("render", "--check");
    }

    @Test
    void ifARuleFailsInOneClusterNoneIsWritten() {
        repository.write("prod/bad.yaml", namespace("Not_A_Name"));
        assertThat(repository.refused("render")).contains("in cluster prod");
        assertThat(out("")).doesNotExist();
        repository.ok("render", "--cluster", "dev");
        assertThat(out("prod")).doesNotExist();
    }

    @Test
    void whatClustersHaveInCommonIsSaidOnce() {
        repository.write("common/bad.yaml", namespace("bad", "size: 1"));
        assertThat(repository.refused("render"))
                .containsOnlyOnce("[unquoted-label]")
                .contains("in clusters dev, prod");
    }

    @Test
    void checkAndDiffCoverEveryCluster() {
        repository.ok("render");
        repository.write("prod/new.yaml", namespace("new"));
        Output check = repository.at("dev").run("render", "--check");
        assertThat(check.out()).contains("create ../out/prod/new/resourcequota_pods.yaml");
        assertThat(check.exit()).isOne();
        assertThat(repository.run("diff").out())
                .containsSubsequence("cluster dev", "No difference", "cluster prod", "new/pods");
        assertThat(repository.run("diff", "--format", "markdown").out())
                .startsWith("**pregen: changes in 1 of 2 clusters**\n\n**`prod`: 1 to create");
        assertThat(Json.parse(repository.run("diff", "--format", "json").out()).list("clusters"))
                .map(cluster -> cluster.text("name") + cluster.find("summary", "create"))
                .containsExactly("dev0", "prod1");
    }

    @Test
    void jsonEscapesWhatWouldReorderATerminalsText() {
        String direction = Character.toString(0x202E);
        repository.write(
                "policies/quota.yaml",
                SampleRepository.QUOTA.replace(
                        "data: {", "data: {metadata: {annotations: {note: a" + direction + "}}, "));
        Output report = repository.run("diff", "--format", "json");
        repository.write("dev/lab.yaml", namespace("lab") + "  lables" + direction + ": {}\n");
        Output failure = repository.run("diff", "--format", "json", "--log-format", "json");
        for (String json : List.of(
                report.out(), failure.out(), failure.err().lines().findFirst().orElseThrow())) {
            assertThat(json).doesNotContain(direction).contains("202e");
            assertThat(Json.parse(json).mapping().keys()).isNotEmpty();
        }
    }

    @Test
    void theOptionClusterInThePolicySetNeverNarrowsACheck() throws IOException {
        repository.write("pregen.yaml", repository.read("pregen.yaml") + "  options: {cluster: dev}\n");
        repository.ok("render", "--cluster", "dev");
        assertThat(repository.run("render", "--check").err()).contains("out/prod is out of date");
        assertThat(repository.ok("explain").out()).contains("lab");
    }

    @Test
    void whatIsPrintedNeedsOneCluster() {
        for (String command : List.of("rbac", "render --out -", "render --out elsewhere")) {
            assertThat(repository.refused(command.split(" ", -1))).contains("--cluster (option cluster): dev, prod");
        }
        assertThat(repository.ok("render", "--cluster", "prod", "--out", "-").out())
                .contains("tier: gold", "\"16\"");
        assertThat(repository.ok("explain", "--cluster", "prod").out()).contains("bank");
        assertThat(repository.refused("render", "--cluster", "prd")).contains("did you mean \"prod\"?");
        assertThat(repository.refused("render", "--cluster", "dev", "--out", "out/prod"))
                .contains("another cluster");
        assertThat(out("")).doesNotExist();
    }

    @Test
    void noClusterReadsTheOutputOfAnother() {
        repository
                .write("common/shop.yaml", namespace("shop"))
                .policySet("resources: [.]", "clusters: [{name: a, out: out/a}, {name: b, out: out/b}]");
        repository.ok("render");
        repository.write("out/a/by-hand.yaml", namespace("stray"));
        repository.ok("render", "--cluster", "b", "--check");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            clusters: [{name: a, out: o}, {name: b, out: ./o/}]  | overlap
            clusters: [{name: a, out: o/b}, {name: b, out: o}]   | overlap
            clusters: [{name: a, out: o}, {name: b, out: link}]  | overlap
            clusters: [{name: a, out: o}, {name: a, out: p}]     | two clusters are named a
            clusters: [{name: a, out: o, resources: [dev]}, {name: b, resources: [dev]}] | cluster b has no out
            clusters: [{name: a, out: o}, {name: b, out: p}]     | cluster a has no resources
            clusters: [{out: o}]                                 | this cluster has no name
            clusters: [{name: a, output: o}]                     | unknown field "output"
            clusters: []                                         | clusters is empty
            out: ../o                                            | leads out of the repository
            out: outside/new                                     | leads out of the repository
            out: .git/o                                          | Git's own folder
            out: .                                               | holds the PolicySet
            resources: [..]                                      | leads out of the repository
            resources: [{chart: dev}]                            | dev is no folder with a Chart.yaml
            resources: [{chart: dev, name: "{{ x }}"}]           | cannot be the name of a Helm release
            resources: [{values: [a]}]                           | names no chart
            variables: {A-B: x}                                  | cannot be the name of a variable
            exclude: [/dev]                                      | exclude cannot take
            """)
    void aMistakeIsRefused(String field, String message) throws IOException {
        Files.createSymbolicLink(
                repository.root().resolve("link"),
                Files.createDirectory(repository.root().resolve("o")));
        Files.createSymbolicLink(repository.root().resolve("outside"), scratch);
        assertThat(repository.policySet(field).refused("render")).contains(message);
    }

    @Test
    void thePolicySetIsNotLookedForAboveTheRepository() {
        Output output = repository.write("inner/.git", "").at("inner").run("render");
        assertThat(output.err()).contains("there is no pregen.yaml", "pregen init");
        assertThat(output.exit()).isEqualTo(2);
    }

    @Test
    void pathsMayLeadAnywhereInTheRepository() throws IOException {
        SampleRepository team = repository.at("team").write("policies/quota.yaml", SampleRepository.QUOTA);
        team.policySet("resources: [../dev]", "out: ../out").ok("render");
        assertThat(repository.pods("out/lab")).isEqualTo("4");
    }

    @Test
    void excludedFilesAreNotRead() {
        repository
                .write("dev/app/skaffold.yaml", "apiVersion: skaffold/v4\nkind: Config\n")
                .write("dev/old/ns.yaml", namespace("old"));
        assertThat(repository.policySet("resources: [dev]").refused("render")).contains("skaffold.yaml");
        assertThat(repository
                        .policySet("resources: [dev]", "exclude: ['**/skaffold.yaml', dev/old]")
                        .ok("render")
                        .out())
                .contains("name: lab")
                .doesNotContain("name: old");
    }

    @Test
    void aPatternThatFitsNothingIsPointedOut() {
        assertThat(repository
                        .policySet("resources: [dev]", "exclude: [lab.yaml]")
                        .ok("render")
                        .err())
                .contains("\"lab.yaml\" of exclude fits nothing");
    }

    @Test
    void aMisspeltVariableDeletesNothing() throws IOException {
        repository.ok("render");
        repository.write("pregen.yaml", repository.read("pregen.yaml").replace("TIER", "TEIR"));
        assertThat(repository.refused("render")).contains("rules see ${TIER}", "[unfilled-variable]");
        assertThat(repository.pods("out/prod/shop")).isEqualTo("16");
    }

    @Test
    void variablesAreReplacedAsTextAndOthersAreLeft() {
        String out = repository
                .write("dev/lab.yaml", namespace("lab", "size: ${N}") + """
                        ---
                        apiVersion: example.com/v1
                        kind: App
                        metadata: {name: "app-${N}", namespace: lab}
                        spec:
                          plain: ${N}
                          quoted: "${N}"
                          other: ${OTHER}-$${N}
                        ---
                        apiVersion: v1
                        kind: ConfigMap
                        metadata: {name: script, annotations: {kustomize.toolkit.fluxcd.io/substitute: disabled}}
                        data: {run: "echo ${N}"}
                        """)
                .policySet("resources: [dev]", "variables: {\"N\": 3}")
                .ok("render")
                .out();
        assertThat(out)
                .contains("size: \"3\"", "name: app-3", "plain: 3", "quoted: \"3\"", "${OTHER}-$${N}", "echo ${N}");
    }
}
