package dev.pregen.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.config.Option;
import dev.pregen.lifecycle.RuleSpec.Form;
import dev.pregen.lifecycle.Tenants.Host;
import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Which losses stop a run under the defaults, and which are ordinary work. */
class LossesTest {
    private static final RuleSpec DATA = RuleSpec.of(Form.DATA, true);

    @TempDir
    Path root;

    private Tenants twoTenants(Host host, RuleSpec... rules) throws IOException {
        Tenants repository = new Tenants(root, host, rules);
        repository.namespaces.put("bank", Tenants.tenant("small"));
        repository.render();
        return repository;
    }

    @ParameterizedTest
    @EnumSource
    void acceptingOneEmptiedRuleDoesNotAcceptTheNext(Host host) throws IOException {
        Tenants repository = twoTenants(
                host,
                DATA,
                DATA.named("second").giving("two"),
                DATA.named("third").giving("three"));
        repository.rules.subList(0, 2).clear();
        repository.options.put(Option.ALLOW, "rule-emptied:first/give");

        assertThat(Pregen.allowEntries(repository.tryRender())).containsExactly("rule-emptied:second/give");
        assertThat(repository.state("shop", "one")).isEqualTo("v1-small");
    }

    @Test
    void removingSomeNamespacesPassesAndLosingThemAllStops() throws IOException {
        Tenants repository = twoTenants(Host.FOLDER, DATA);
        repository.namespaces.clear();
        assertThat(Pregen.allowEntries(repository.tryRender())).containsExactly("rule-emptied:first/give");

        repository.namespaces.put("platform", "");
        repository.render();
        assertThat(repository.state("shop", "one")).isEqualTo("absent");
    }

    @Test
    void theClonesOfADeletedRuleGoOnlyOnRequest() throws IOException {
        Tenants repository = twoTenants(
                Host.FOLDER, DATA, RuleSpec.of(Form.CLONE, true).named("copy").giving("two"));
        repository.rules.remove(1);
        assertThat(Pregen.allowEntries(repository.tryRender())).containsExactly("orphaned:copy/give");

        repository.render(Option.PRUNE_ORPHANS);
        assertThat(repository.state("shop", "two")).isEqualTo("absent");
    }

    @Test
    void pruningOrphansDoesNotCoverALostPolicy() throws IOException {
        Tenants repository = twoTenants(
                Host.FOLDER, DATA, RuleSpec.of(Form.DATA, false).named("once").giving("two"));
        repository.rules.remove(1);

        assertThat(Pregen.allowEntries(repository.tryRender(Option.PRUNE_ORPHANS)))
                .containsExactly("rule-emptied:once/give");
    }

    @Test
    void afterTheLastPolicyIsRemovedTheOutputIsUpToDate() throws IOException {
        Tenants repository = twoTenants(Host.FOLDER, DATA);
        repository.rules.clear();

        assertThat(Pregen.allowEntries(repository.renderAsHinted())).containsExactly("rule-emptied:first/give");
        assertThat(repository.cli("--check").exit()).isZero();
    }

    @Test
    void aHandWrittenObjectDisplacesASynchronizedCelTargetOnlyIfAllowed() throws IOException {
        Tenants repository = twoTenants(Host.FOLDER, RuleSpec.of(Form.CEL_DATA, true));
        Folders.write(
                root.resolve("own.yaml"), "{apiVersion: v1, kind: ConfigMap, metadata: {name: one, namespace: shop}}");

        assertThat(Pregen.allowEntries(repository.renderAsHinted()))
                .containsExactly("hand-written-stays:ConfigMap/shop/one");
        assertThat(repository.state("shop", "one")).isEqualTo("absent");
    }

    @Test
    void anImpliedNamespaceKeepsItsTargetsUntilThatIsAllowedAndIsNeverSaidToBeDeleted() throws IOException {
        Tenants repository = new Tenants(root, Host.FOLDER, DATA);
        repository.options.put(Option.IMPLIED_NAMESPACES, "true");
        Folders.write(root.resolve("app.yaml"), """
                {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: web, namespace: argocd},
                 spec: {source: {repoURL: "https://charts.example.com", chart: web},
                   destination: {name: in-cluster, namespace: web}, syncPolicy: {syncOptions: [CreateNamespace=true],
                   managedNamespaceMetadata: {labels: {tenant: "yes", size: small}}}}}
                """);
        repository.render();
        Files.delete(root.resolve("app.yaml"));
        Pregen.Output diff = Pregen.run(root, "diff", ".", "--out", "generated", "--implied-namespaces");

        assertThat(diff.out()).contains("- delete ConfigMap web/one", "! release Namespace web", "1 to delete");
        assertThat(Pregen.allowEntries(repository.tryRender())).containsExactly("namespace-stays:Namespace/web");
        repository.options.put(Option.ALLOW, "namespace-stays:Namespace/web");
        assertThat(repository.render().err()).contains("1 deleted", "1 released");
        assertThat(repository.files().keySet()).noneMatch(file -> file.contains("web"));
    }

    @ParameterizedTest
    @CsvSource({"argocd, Prune=false", "flux, prune: disabled", "kpt, on-remove: keep"})
    void withoutALedgerTheApplierIsToldToKeepWhatMustOutlastItsRule(String applier, String mark) throws IOException {
        Tenants repository = twoTenants(Host.FOLDER, DATA.with("orphanDownstreamOnPolicyDelete", true));

        for (String named : List.of(applier, "none")) {
            assertThat(Pregen.run(root, "render", "inputs.yaml", "--applier", named)
                            .out())
                    .contains(mark)
                    .doesNotContain("IfNotPresent");
        }
        assertThat(repository.files().toString()).doesNotContain(mark);
    }

    @Test
    void aChainedRuleThatStopsMatchingIsEmptiedToo() {
        String chained = SampleRepository.QUOTA
                .replace("{name: quota}", "{name: chained}")
                .replace("kinds: [Namespace]", "kinds: [ResourceQuota], names: [pods]")
                .replace("    match:", "    skipBackgroundRequests: false\n    match:")
                .replace("kind: ResourceQuota", "kind: ConfigMap")
                .replace("metadata.name }}", "metadata.namespace }}")
                .replaceAll(" data: .*", " data: {data: {a: b}}");
        SampleRepository repository = SampleRepository.in(root)
                .write("policies/chained.yaml", chained)
                .write("shop.yaml", SampleRepository.namespace("shop"))
                .policySet("resources: [shop.yaml]", "out: out");
        assertThat(repository.ok("render").err()).contains("2 created");

        repository.write("policies/chained.yaml", chained.replace("[pods]", "[pdos]"));
        assertThat(repository.refusedUntilAllowed("rule-emptied", "render")).contains("ConfigMap shop/pods");
    }
}
