package dev.pregen.cel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.rule.Target;
import dev.pregen.support.Policies;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenamedCloneTest {
    private static final String SOURCE = "{apiVersion: v1, kind: Secret, data: {k: dg==},"
            + " metadata: {name: pull, namespace: platform, labels: {a: b}}}";
    private static final String COPY = """
            {'apiVersion': 'v1', 'kind': 'Secret', 'type': variables.s.type, 'data': variables.s.?data.orValue({}),
             'metadata': {'name': 'mine', 'uid': variables.s.metadata.uid,
              'resourceVersion': variables.s.metadata.?resourceVersion.orValue(''),
              'labels': variables.s.metadata.?labels.orValue({}),
              'annotations': variables.s.metadata.?annotations.orValue({})}}""".replace("\n", "");

    private static Trial applying(String objects, String source) {
        return Trial.ofPolicy(Policies.generatingPolicy("""
                        matchConstraints:
                          resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}]
                        variables:
                        - {name: s, expression: "resource.Get('v1', 'secrets', 'platform', 'pull')"}
                        generate:
                        - expression: "generator.Apply('shop', [%s])"
                        """.formatted(objects))).on(Trial.SHOP, source);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SOURCE,
                "{apiVersion: v1, kind: Secret, metadata: {name: pull, namespace: platform, uid: u, resourceVersion: '1'}}",
                "{apiVersion: v1, kind: Secret, metadata: {name: another, namespace: platform}}",
                "{apiVersion: v1, kind: Secret, metadata: {name: pull, namespace: platform}, sops: {mac: m},"
                        + " data: {k: 'ENC[AES256_GCM,data:dg==,iv:dg==,tag:dg==,type:str]'}}",
                "{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: pull, namespace: platform},"
                        + " spec: {secretStoreRef: {kind: ClusterSecretStore, name: vault}}}"
            })
    void aCopyIsACloneOfAPlainLiveMissingEncryptedOrWrappedSource(String source) {
        assertThat(applying(COPY, source).targets())
                .singleElement()
                .isInstanceOfSatisfying(Target.Clone.class, clone -> {
                    assertThat(clone.source()).hasToString("Secret platform/pull");
                    assertThat(clone.namespace() + "/" + clone.name()).isEqualTo("shop/mine");
                });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "variables.s.?data.orValue({}) | {'k': 'eA=='}",
                "variables.s.metadata.?labels.orValue({}) | {}",
                "'name': 'mine' | 'name': 'mine', 'finalizers': ['a/b']",
                "'name': 'mine' | 'name': variables.s.metadata.uid == 'u' ? 'one' : 'two'",
                "'name': 'mine' | 'name': 'x' + variables.s.metadata.uid"
            })
    void anyOtherUseOfTheUidStillStops(String written, String changed) {
        assertThat(applying(COPY.replace(written, changed), SOURCE).verdict())
                .contains("metadata.uid is not known offline");
    }

    @Test
    void aCopyWithoutTheUidIsData() {
        String unlinked =
                "{'apiVersion': 'v1', 'kind': 'Secret', 'metadata': {'name': 'mine'}, 'data': variables.s.data}";
        assertThat(applying(unlinked, SOURCE).object().text("data", "k")).isEqualTo("dg==");
    }
}
