package dev.pregen.cel;

import static dev.pregen.support.Policies.NOTE;
import static dev.pregen.support.Policies.SECRETS;
import static dev.pregen.support.Policies.SERVICE;
import static dev.pregen.support.Policies.SHOP;
import static dev.pregen.support.Policies.entries;
import static dev.pregen.support.Policies.generating;
import static dev.pregen.support.Policies.inShop;
import static dev.pregen.support.Policies.noteWith;
import static dev.pregen.support.Policies.policy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratingTest {
    private static final String PULL = "resource.Get('v1', 'secrets', 'vault', 'pull')";
    private static final String GONE = "resource.get('v1', 'secrets', 'vault', 'gone')";
    private static final ResourceId GONE_ID = new ResourceId(GroupKind.SECRET, "vault", "gone");

    private static Trial run(String... expressions) {
        return Trial.of(generating(expressions), SHOP + SECRETS);
    }

    private static String data(String expression) {
        return run(noteWith(expression)).object().find("data").toString();
    }

    @Test
    void theNamespaceArgumentWinsAndServerFieldsGo() {
        String object =
                "[{'apiVersion': 'v1', 'kind': 'ConfigMap', 'metadata': {'name': 'a', 'namespace': 'lab', 'uid': 'u', 'resourceVersion': '1', 'ownerReferences': []}}]";
        assertThat(run("generator.Apply('shop', " + object + ")").object().find("metadata"))
                .hasToString("{\"name\":\"a\",\"namespace\":\"shop\"}");
        assertThat(run("generator.Apply('', " + object + ")").object().find("metadata"))
                .hasToString("{\"name\":\"a\"}");
        assertThat(run("generator.apply('lab', " + object + ")")
                        .object()
                        .mapping("metadata")
                        .keys())
                .containsExactly("name", "namespace", "ownerReferences");
    }

    @Test
    void shortCircuitsDecideWhatIsMade() {
        assertThat(run("false && " + noteWith("{}")).summary()).isEqualTo("[]");
        assertThat(run("['a', 'b'].all(n, generator.Apply(n, [" + NOTE + "]))").summary())
                .isEqualTo("[ConfigMap a/note, ConfigMap b/note]");
        assertThat(run("['a', 'b'].exists(n, generator.Apply(n, [" + NOTE + "]))")
                        .summary())
                .isEqualTo("[ConfigMap a/note]");
    }

    @Test
    void variablesAreLazyAndEvaluatedOnce() {
        String policy = policy("""
                variables:
                - {name: broken, expression: object.nothing}
                - {name: made, expression: "generator.Apply('shop', [%s])"}
                - {name: again, expression: 'variables.made && variables.?made.orValue(false) && has(variables.made)'}
                """.formatted(NOTE) + entries("variables.again && variables.made"));
        assertThat(Trial.of(policy, SHOP).summary()).isEqualTo("[ConfigMap shop/note]");
    }

    @Test
    void aChainOfOptionalFieldsEvaluatesItsStartOnce() {
        assertThat(run("dyn({'a': {'b': " + noteWith("{}") + "}}).?a.?b.value()")
                        .summary())
                .isEqualTo("[ConfigMap shop/note]");
    }

    @Test
    void literalsKeepTheirOrderAndLoopsSortInputMaps() {
        assertThat(data("{'z': 1, 'a': 'x', 'm': true}")).isEqualTo("{\"z\":1,\"a\":\"x\",\"m\":true}");
        assertThat(data("object.metadata.labels.map(k, k)"))
                .isEqualTo("[\"a\",\"b\",\"kubernetes.io/metadata.name\",\"tier\"]");
        assertThat(data("object.metadata.labels.transformMap(k, v, size(k) < 5, v)"))
                .isEqualTo("{\"a\":\"1\",\"b\":\"2\",\"tier\":\"gold\"}");
        assertThat(data("json.unmarshal('{\"z\": 1, \"b\": 2}').map(k, k)")).isEqualTo("[\"b\",\"z\"]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [resource.Get('v1', 'secrets', 'vault', 'pull')]                           | [Secret vault/pull to shop]
            [dyn(resource.get(resource.toGVR('v1', 'Secret'), 'vault', 'pull'))]       | [Secret vault/pull to shop]
            [resource.List('v1', 'secrets', '')]                                       | [Secret vault/other to shop, Secret vault/pull to shop]
            [resource.list('v1', 'secrets', 'shop')]                                   | []
            [resource.List('v1', 'secrets', 'vault', {'copy': 'yes'})]                 | [Secret vault/pull to shop]
            [resource.List(resource.ToGVR('v1', 'Secret'), 'vault', {'copy': 'no'})]   | []
            resource.List('v1', 'secrets', 'vault').items.filter(s, has(s.data))       | [Secret vault/pull to shop]
            [resource.Get('v1', 'secrets', 'vault', 'pull').transformMap(k, v, v)]     | [Secret shop/pull]
            """)
    void anUnchangedObjectIsAClone(String objects, String targets) {
        assertThat(run("generator.Apply('shop', " + objects + ")").summary()).isEqualTo(targets);
    }

    @Test
    void anAbsentObjectThatIsOnlyCopiedLeavesTheOtherTargets() {
        assertThat(run("generator.Apply('shop', [" + GONE + ", " + PULL + "])", noteWith("{}"))
                        .summary())
                .isEqualTo("[Secret vault/gone to shop, Secret vault/pull to shop, ConfigMap shop/note]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "has(s.data)",
                "s.?data.hasValue()",
                "dyn(s) != null",
                "size(s) > 0",
                "'data' in s",
                "s.all(k, true)"
            })
    void anAbsentObjectThatIsReadFails(String use) {
        Outcome outcome = run("cel.bind(s, " + GONE + ", generator.Apply('shop', [s]) && " + use + ")")
                .outcome();
        assertThat(((Outcome.Failed) outcome).notFound()).contains(GONE_ID);
        assertThat(((Outcome.Failed) outcome).problem().revealed().message())
                .contains("resource.Get: Secret vault/gone is not among the inputs");
    }

    @Test
    void anAbsentObjectThatIsNeverAppliedFails() {
        assertThat(((Outcome.Failed) run("size([" + GONE + "]) == 1").outcome()).notFound())
                .contains(GONE_ID);
    }

    private static List<String> warnings(Trial trial) {
        return ((Outcome.Generated) trial.outcome())
                .notices().stream()
                        .map(notice -> Sensitive.reveal(notice.message()))
                        .toList();
    }

    @Test
    void anAnswerThatIsEmptyForWantOfAnInputGivesAWarning() {
        assertThat(warnings(run("generator.Apply('shop', [resource.List('example.com/v1', 'widgets', '')])")))
                .singleElement()
                .asString()
                .contains("widgets of example.com/v1");
        assertThat(warnings(run("globalContext.Get('absent') == null")))
                .singleElement()
                .asString()
                .contains("no GlobalContextEntry absent");
        assertThat(warnings(Trial.of(generating("namespaceObject.metadata.name == 'shop'"), SERVICE + SHOP)))
                .isEmpty();
    }

    @Test
    void globalContextIsFilledFromTheInputs() {
        String entry = """
                apiVersion: kyverno.io/v2alpha1
                kind: GlobalContextEntry
                metadata: {name: secrets}
                spec:
                  kubernetesResource: {version: v1, resource: secrets, namespace: vault}
                  projections: [{name: names, jmesPath: "[].metadata.name"}]
                """;
        String policy =
                generating(noteWith("[size(globalContext.Get('secrets')), globalContext.get('secrets', 'names')]"));
        assertThat(Trial.of(policy, SHOP + SECRETS + entry).object().find("data"))
                .hasToString("[2,[\"other\",\"pull\"]]");
    }

    @Test
    void aNamespacedPolicyReadsAndWritesOnlyItsNamespace() {
        String resources = SERVICE + SECRETS + SECRETS.replace("vault", "shop");
        assertThat(Trial.of(
                                inShop(
                                        generating(
                                                "generator.Apply([resource.List('v1', 'secrets', {'copy': 'yes'}), resource.Get('v1', 'secrets', 'other')])")),
                                resources)
                        .summary())
                .isEqualTo("[Secret shop/pull to shop, Secret shop/other to shop]");
        assertThat(Trial.of(
                                inShop(generating("generator.Apply([" + NOTE.replace("ConfigMap", "Namespace") + "])")),
                                resources)
                        .summary())
                .contains("cannot generate a Namespace");
        assertThat(Trial.of(inShop(generating("has(resource.List('v1', 'namespaces').items)")), resources)
                        .summary())
                .contains("cannot read a Namespace");
        assertThat(Trial.of(inShop(generating(noteWith("{}"))), resources).refusal())
                .contains("no matching overload for 'Apply'");
    }

    @Test
    void theClockAndTheRequesterAreThoseGiven() {
        Trial trial = Trial.of(generating(noteWith("[time.now(), request.userInfo.username]")), SHOP)
                .with(Option.NOW, "2024-01-02T03:04:05Z")
                .by("userInfo: {username: ci}");
        assertThat(trial.object().find("data")).hasToString("[\"2024-01-02T03:04:05Z\",\"ci\"]");
    }
}
