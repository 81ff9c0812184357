package dev.pregen.host.follow;

import static dev.pregen.support.FluxObjects.git;
import static dev.pregen.support.FluxObjects.object;
import static dev.pregen.support.FluxObjects.sourceRef;
import static dev.pregen.support.FluxObjects.sync;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.FluxObjects;
import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FluxSourcesTest {
    private static final String FLEET = "https://git.example.com/fleet.git";

    private SampleRepository repository;

    @BeforeEach
    void aBootstrappedCluster(@TempDir Path folder) {
        repository = FluxObjects.bootstrapped(folder);
    }

    private void withPartner(String source) {
        repository
                .write("cluster/sources.yaml", git("flux-system", FLEET, "ref: {branch: main}") + source)
                .write("cluster/partner.yaml", sync("partner", "./tenants", sourceRef("GitRepository", "partner")))
                .write("tenants/bank.yaml", namespace("bank", "tier: gold"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ssh://git@git.example.com:22/fleet | ref: {name: refs/heads/main} | true
            https://GIT.example.com/fleet/     | ref: {branch: main}          | true
            https://git.example.com/fleet.git  | ref: {branch: main, tag: v1} | false
            https://git.example.com/fleet.git  | interval: 1m                 | false
            https://git.example.com/other.git  | ref: {branch: main}          | false
            """)
    void aSourceWithTheSameAddressAndRefIsThisRepository(String url, String ref, boolean same) {
        withPartner(git("partner", url, ref));
        if (same) {
            assertThat(repository.quotas()).containsExactly("bank=16", "shop=4");
        } else {
            assertThat(repository.refusedUntilAllowed("source-unseen", "render"))
                    .contains("source-unseen:GitRepository/flux-system/partner");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"GitRepository/flux-system/partner", "git@git.example.com:partner.git"})
    void thePolicySetGivesTheFolderOfAnotherSource(String key) {
        withPartner(git("partner", "https://git.example.com/partner"));
        repository
                .write("vendor/tenants/guest.yaml", namespace("guest", "tier: gold"))
                .policySet("resources: [cluster]", "out: generated", "sources: {'" + key + "': vendor}");
        assertThat(repository.quotas()).containsExactly("guest=16", "shop=4");
    }

    @Test
    void anEntryOfSourcesWithAMistakeIsRefused() {
        repository.policySet("resources: [cluster]", "sources: {partner: vendor}");
        assertThat(repository.refused("render")).contains("[invalid-config]");
        repository.policySet("resources: [cluster]", "sources: {'" + FLEET + "': ..}");
        assertThat(repository.refused("render")).contains("[path-leads-out]");
    }

    @Test
    void withoutABootstrapTheFilesMustNameOneSource() {
        repository
                .write("cluster/root.yaml", git("one", FLEET))
                .write("cluster/apps.yaml", sync("apps", "./apps", sourceRef("GitRepository", "one")));
        assertThat(repository.quotas()).containsExactly("shop=4");
        repository.write(
                "cluster/two.yaml",
                git("two", "https://git.example.com/two") + sync("two", "./apps", sourceRef("GitRepository", "two")));
        assertThat(repository.refused("render")).contains("sources: {GitRepository/flux-system/one: .}");
        repository.policySet("resources: [cluster]", "out: generated", "sources: {GitRepository/flux-system/one: .}");
        assertThat(repository.quotas("--allow", "source-unseen:GitRepository/flux-system/two"))
                .containsExactly("shop=4");
    }

    @Test
    void theTopOfAnUnknownSourceIsNotTakenForThisRepository() {
        repository.write("apps/tenant.yaml", sync("tenant", "./", sourceRef("GitRepository", "tenant")));
        assertThat(repository.refused("render")).contains("GitRepository flux-system/tenant is not among the inputs");
    }

    @Test
    void whereGitHasTheClustersSourceOneThatItLacksIsAnother() {
        repository.write("cluster/apps.yaml", sync("apps", "./apps", sourceRef("GitRepository", "flux-sytem")));
        assertThat(repository.quotas()).containsExactly("shop=4");
        repository.write("cluster/source.yaml", git("flux-system", FLEET));
        assertThat(repository.refused("render")).contains("flux-sytem is not among the inputs");
    }

    @Test
    void thePolicySetOverridesTheGuess() {
        repository
                .write("cluster/root.yaml", git("partner", "https://git.example.com/partner"))
                .write("cluster/apps.yaml", sync("apps", "./apps", sourceRef("GitRepository", "partner")))
                .policySet("resources: [cluster]", "sources: {'" + FLEET + "': .}");
        assertThat(repository.refused("render")).contains("partner is not this repository");
    }

    @Test
    void aFluxInstanceIsAnEntryPoint() {
        repository.write(
                "cluster/root.yaml",
                object(
                        "fluxcd.controlplane.io/v1",
                        "FluxInstance",
                        "flux",
                        "sync: {kind: OCIRepository, url: 'oci://registry.example.com/fleet', ref: latest, path: cluster}"));
        repository.write("cluster/apps.yaml", sync("apps", "./apps", sourceRef("OCIRepository", "flux-system")));
        repository.policySet("resources: [cluster/root.yaml]", "out: generated");
        assertThat(repository.quotas()).containsExactly("shop=4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            from: "@repo/apps/**", to: "@artifact/"                           | ./        | bank=16 shop=4
            from: "@repo/apps/**", to: "@artifact/x/", exclude: [shop.yaml]   | ./x       | bank=16
            from: "@repo/apps/**", to: "@artifact/x/", exclude: ["eu/**"]     | ./x       | shop=4
            from: "@repo/apps/eu", to: "@artifact/x/"                         | ./x/eu    | bank=16
            from: "@repo/apps/*.yaml", to: "@artifact/"                       | ./apps    | shop=4
            from: "@repo/apps/**/*.yaml", to: "@artifact/"                    | ./apps    | bank=16
            from: "@repo/apps/**", to: "@artifact/", exclude: ["{shop,a}.*"]  | ./        | bank=16
            from: "@repo/apps/eu/bank.yaml", to: "@artifact/x/renamed.yaml"   | ./x       | bank=16
            """)
    void anArtifactGeneratorCopiesFilesOfThisRepository(String copy, String path, String quotas) throws IOException {
        repository
                .write("apps/eu/bank.yaml", namespace("bank", "tier: gold"))
                .write(
                        "cluster/apps.yaml",
                        sync("apps", path, sourceRef("ExternalArtifact", "part")) + sync("split", "./split"))
                .write(
                        "split/generator.yaml",
                        object(
                                "source.extensions.fluxcd.io/v1beta1",
                                "ArtifactGenerator",
                                "split",
                                "sources: [{alias: repo, kind: GitRepository, name: flux-system}],"
                                        + " artifacts: [{name: part, copy: [{" + copy + "}]}]"));
        assertThat(repository.quotas()).containsExactly(quotas.split(" "));
        repository.write(
                "split/generator.yaml",
                repository
                        .read("split/generator.yaml")
                        .replace("copy: [", "copy: [{from: '@repo/moved/**', to: '@artifact/'}, "));
        assertThat(repository.refused("render")).contains("needs files that fit moved/**", "[path-missing]");
    }

    @Test
    void aGitRepositoryIncludesAnother() {
        repository
                .write(
                        "cluster/sources.yaml",
                        git(
                                        "flux-system",
                                        FLEET,
                                        "include: [{repository: {name: partner}, fromPath: ns, toPath: apps/in}]")
                                + git("partner", "https://git.example.com/partner"))
                .write("vendor/ns/guest.yaml", namespace("guest", "tier: gold"));
        assertThat(repository.refused("render")).contains("source-unseen:GitRepository/flux-system/partner");
        repository.policySet(
                "resources: [cluster]", "out: generated", "sources: {GitRepository/flux-system/partner: vendor}");
        assertThat(repository.quotas()).containsExactly("guest=16", "shop=4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                         | ''           | ''          | bank shop
            '# none'                   | ''           | ''          | bank shop
            '*.txt'                    | ''           | ''          | bank ci shop
            eu/                        | ''           | ''          | ci shop
            /eu/                       | ''           | ''          | bank ci shop
            bank.yaml/                 | ''           | ''          | bank ci shop
            apps/**/[a-c]*.yaml        | ''           | ''          | shop
            /apps;!/apps/eu/bank.yaml  | ''           | ''          | bank
            eu                         | '!bank.yaml' | ''          | bank ci shop
            ''                         | /eu          | '!**/eu/*'  | bank ci shop
            ''                         | ''           | shop.yaml   | bank ci
            """)
    void ignoredFilesAreNotApplied(String top, String nested, String spec, String names) {
        repository
                .write("apps/eu/bank.yaml", namespace("bank", "tier: gold"))
                .write("apps/.github/ci.yaml", namespace("ci", "tier: gold"))
                .write(".sourceignore", top.replace(";", "\r\n"))
                .write("apps/.sourceignore", nested)
                .write("cluster/sources.yaml", git("flux-system", FLEET, "ignore: '" + spec + "'"));
        assertThat(repository.quotas()).map(quota -> quota.split("=", 2)[0]).containsExactly(names.split(" "));
    }

    @Test
    void aRemoteChartStopsOnlyRulesThatWatchMoreThanNamespaces() {
        String chart = "targetNamespace: shop, chartRef: {kind: OCIRepository, name: web}";
        repository.write(
                "apps/web.yaml",
                IntStream.range(0, 4)
                        .mapToObj(index -> object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "web" + index, chart))
                        .collect(Collectors.joining()));
        assertThat(repository.ok("render").err()).contains("notice: a HelmRelease's chart", "and 3 more");
        repository.write("policies/quota.yaml", SampleRepository.QUOTA.replace("[Namespace]", "[Namespace, Ingress]"));
        assertThat(repository.refused("render")).contains("--allow 'source-unseen:HelmRelease/*'");
        repository.ok("render", "--allow", "source-unseen:HelmRelease/*");
    }

    @Test
    void aResourceSetCopiesAConfigMapOfGitAndNoOther() {
        String set = """
                apiVersion: fluxcd.controlplane.io/v1
                kind: ResourceSet
                metadata: {name: teams, namespace: flux-system}
                spec:
                  resources:
                  - {apiVersion: v1, kind: ConfigMap, metadata: {name: copy, namespace: flux-system, annotations: {fluxcd.controlplane.io/copyFrom: flux-system/info}}}
                """;
        repository
                .write("cluster/set.yaml", set)
                .write(
                        "cluster/apps.yaml",
                        sync("apps", "./apps", "postBuild: {substituteFrom: [{kind: ConfigMap, name: copy}]}"))
                .write("apps/shop.yaml", namespace("shop", "tier: ${TIER:=bronze}"));
        assertThat(repository.refused("render")).contains("[placeholder-decides]");
        repository.write("cluster/info.yaml", FluxObjects.configMap("info", "TIER: gold"));
        assertThat(repository.quotas()).containsExactly("shop=16");

        repository
                .write("cluster/set.yaml", set.replace("ConfigMap", "Secret"))
                .write("cluster/apps.yaml", sync("apps", "./apps"))
                .write("apps/shop.yaml", namespace("shop", "tier: gold"))
                .write(
                        "policies/quota.yaml",
                        SampleRepository.QUOTA
                                .replace("ResourceQuota", "Secret")
                                .replaceFirst("data: \\{spec.*", "clone: {namespace: flux-system, name: copy}"));
        assertThat(repository.refused("render")).contains("Flux Operator takes from Secret flux-system/info");
    }
}
