package dev.pregen.host.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.krm.HostKeys;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Keeps a package as the text of its items, so that comments and repeated keys reach the function. */
class InPlaceTest {
    private static final String TARGET = "generated/shop/configmap_settings.yaml";
    private static final String LEDGER = "generated/pregen-ledger.tenants.yaml";
    private static final String CONFIG = """
            functionConfig:
              apiVersion: pregen.dev/v1
              kind: PolicySet
              metadata: {name: tenants}
              spec:
                policies:
                - apiVersion: kyverno.io/v1
                  kind: ClusterPolicy
                  metadata: {name: p}
                  spec:
                    rules:
                    - name: r
                      match: {any: [{resources: {kinds: [Namespace]}}]}
                      generate:
                        {apiVersion: v1, kind: ConfigMap, name: settings, namespace: "{{ request.object.metadata.name }}",
                         synchronize: true, data: {data: {tier: "{{ request.object.metadata.labels.tier }}"}}}
            """;

    private final SortedMap<String, String> items = new TreeMap<>();
    private String config = CONFIG;

    InPlaceTest() {
        namespace("shop.yaml", "shop", "tier: gold");
    }

    private void namespace(String file, String name, String labels) {
        put(file, "apiVersion: v1, kind: Namespace", "name: " + name + ", labels: {" + labels + "}");
    }

    /** A file in a folder named sub is in a subpackage. */
    private void put(String file, String fields, String metadata) {
        String home = file.startsWith("sub/") ? "/package/sub" : "/package";
        items.put(
                file,
                "- {%s, metadata: {%s, annotations: {%s: %s, %s: %s}}}\n"
                        .formatted(
                                fields,
                                metadata,
                                HostKeys.PATH,
                                file.replace("sub/", ""),
                                HostKeys.PACKAGE_PATH,
                                home));
    }

    private Output run() {
        return Pregen.function(Pregen.ROOT, "kind: ResourceList\nitems:\n" + String.join("", items.values()) + config);
    }

    /** Renders, and takes the generated items back with an id, as a host would send them next time. */
    private Output render() {
        Output output = run();
        assertThat(output.exit()).as(output.err()).isZero();
        Document list = Yaml.readLeniently(new Source("output", output.out())).get(0);
        List<Node> returned = list.root().list("items");
        items.keySet().removeIf(file -> file.startsWith("generated/"));
        for (int i = 0; i < returned.size(); i++) {
            String path = HostKeys.path(returned.get(i));
            String text = list.items().text(i, returned.get(i), other -> true);
            String ids = "    annotations:\n      " + HostKeys.ID + ": '7'\n      " + HostKeys.LEGACY_ID + ": '7'\n";
            if (path.startsWith("generated/")) {
                items.put(path, text.contains(HostKeys.LEGACY_ID) ? text : text.replace("    annotations:\n", ids));
            }
        }
        return output;
    }

    private void edit(String file, String old, String replacement) {
        assertThat(items.get(file)).contains(old);
        items.computeIfPresent(file, (name, text) -> text.replace(old, replacement));
    }

    private static long ids(Output output) {
        return output.out().lines().filter(line -> line.contains("/id: ")).count();
    }

    @Test
    void onlyARewrittenItemLosesItsIds() {
        render();
        assertThat(ids(render())).isEqualTo(4);
        namespace("shop.yaml", "shop", "tier: silver");
        assertThat(ids(render())).isEqualTo(2);
        assertThat(items.get(TARGET)).contains("tier: silver");
    }

    @Test
    void anEditOfASynchronizedTargetIsUndoneButNotItsLayout() {
        render();
        String rendered = items.get(TARGET);
        edit(TARGET, "tier: gold", "tier: 'gold'");
        render();
        assertThat(items.get(TARGET)).contains("'gold'");
        edit(TARGET, "tier: 'gold'", "tier: gold\n    " + HostKeys.PATH + ": x");
        render();
        assertThat(items.get(TARGET)).isEqualTo(rendered);
    }

    @Test
    void anEditedTargetKeepsItsCommentsAndSpellingWhenItsMarksChange() {
        config = CONFIG.replace("synchronize: true", "synchronize: false");
        render();
        edit(TARGET, "tier: gold", "tier: NO # by hand");
        config = config.replace("name: r\n", "name: renamed\n");
        assertThat(ids(render())).isZero();
        assertThat(items.get(TARGET)).contains("tier: NO # by hand", "p/renamed");
    }

    @Test
    void theLedgerRegainsItsSkipMarker() {
        render();
        Map<String, String> before = Map.copyOf(items);
        edit(LEDGER, Scalars.ARGOCD_SKIP, "kpt-merge: /tenants");
        render();
        assertThat(items).isEqualTo(before);
    }

    @Test
    void aBystanderMayRepeatAKeyAndGoesBackAsItCame() {
        put("app.yaml", "apiVersion: v1, kind: ServiceAccount", "name: app, labels: {a: b, a: c}");
        assertThat(render().out()).contains(items.get("app.yaml"));
    }

    @Test
    void noTriggerLedgerTargetOrConfigurationMayRepeatAKey() {
        render();
        Map<String, String> sound = Map.copyOf(items);
        List<Runnable> slips = List.of(
                () -> namespace("shop.yaml", "shop", "tier: a, tier: b"),
                () -> edit(TARGET, "    tier: gold\n", "    tier: a\n    tier: gold\n"),
                () -> edit(LEDGER, "synchronize: true", "synchronize: false, synchronize: true"),
                () -> config += "    options: {strict: true, strict: true}\n");
        for (Runnable slip : slips) {
            items.putAll(sound);
            slip.run();
            assertThat(run().err()).contains("duplicate key");
            assertThat(run().exit()).isOne();
        }
    }

    @Test
    void messagesAndResultsGivePathsFromTheRootPackage() {
        namespace("sub/bank.yaml", "bank", "team: none");
        Output output = run();
        assertThat(output.err()).contains("for Namespace bank (sub/bank.yaml)");
        assertThat(Yaml.parse(output.out()).list("results").get(0).text("file", "path"))
                .isEqualTo("sub/bank.yaml");
    }

    @Test
    void strictJudgesWhatIsFoundAfterThePlanAndNothingIsWritten() {
        put("kustomization.yaml", "resources: [shop.yaml]", "name: k");
        Output output = run();
        assertThat(output.err()).startsWith("error").contains("[not-listed]");
        assertThat(output.exit()).isOne();
        assertThat(Yaml.parse(output.out()).list("items")).hasSameSizeAs(items.values());
    }

    @Test
    void takesOneClusterWithItsVariablesAndExclusionsAndIgnoresOut() {
        namespace("shop.yaml", "shop", "tier: '${TIER}'");
        namespace("drafts/bank.yaml", "bank", "tier: none");
        config += """
                    exclude: [drafts]
                    clusters:
                    - {name: staging, out: a, variables: {TIER: bronze}}
                    - {name: production, out: b, variables: {TIER: platinum}}
                """;
        assertThat(run().err()).contains("this needs one cluster");
        config += "    options: {cluster: production}\n";
        assertThat(render().out()).contains(items.get("shop.yaml"), items.get("drafts/bank.yaml"));
        assertThat(items).containsOnlyKeys("shop.yaml", "drafts/bank.yaml", TARGET, LEDGER);
        assertThat(items.get(TARGET)).contains("tier: platinum");
    }

    @Test
    void refusesAChart() {
        config += "    resources: [{chart: charts/tenants}]\n";
        assertThat(run().err()).contains("the function builds nothing");
    }

    @Test
    void aPatchIsNoResourceEvenOfATarget() {
        config += "    options: {kustomization: true}\n";
        put("kustomization.yaml", "resources: [shop.yaml, generated], patches: [{path: ./patch.yaml}]", "name: k");
        put("patch.yaml", "apiVersion: v1, kind: ConfigMap, data: {a: b}", "name: settings, namespace: shop");
        assertThat(render().err()).isEmpty();
        assertThat(items).containsKey(TARGET);
    }

    @Test
    void warnsOfAKustomizationThatWouldChangeATrigger() {
        config += "    options: {kustomization: true}\n";
        put("kustomization.yaml", "resources: [base, generated], patches: [{path: patch.yaml}]", "name: k");
        put("base/kustomization.yaml", "resources: [../shop.yaml]", "name: k");
        namespace("patch.yaml", "shop", "tier: silver");
        namespace("base/bank.yaml", "bank", "tier: gold");
        assertThat(run().err())
                .contains("kustomization.yaml: this kustomization would patch", "for Namespace shop (shop.yaml)")
                .contains("base/kustomization.yaml: this kustomization would leave out", "for Namespace bank");
    }
}
