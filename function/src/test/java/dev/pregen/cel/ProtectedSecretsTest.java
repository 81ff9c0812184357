package dev.pregen.cel;

import static dev.pregen.support.Policies.SECRETS;
import static dev.pregen.support.Policies.SHOP;
import static dev.pregen.support.Policies.generating;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.cluster.Listing;
import dev.pregen.cluster.Lookups;
import dev.pregen.cluster.OfflineCluster;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Secrets whose values the inputs lack can be cloned, and never read. */
class ProtectedSecretsTest {
    private static final String PROTECTED = """
            apiVersion: external-secrets.io/v1
            kind: ExternalSecret
            metadata: {name: external, namespace: vault, labels: {copy: "yes"}}
            ---
            apiVersion: v1
            kind: Secret
            metadata: {name: sops, namespace: safe}
            data: {a: "ENC[AES256_GCM,data:AAAA,type:str]"}
            stringData: {b: "ENC[AES256_GCM,data:BBBB,type:str]"}
            sops: {mac: x}
            """;

    private static String summary(String expression) {
        String spelt = expression
                .replace("EXTERNAL", "resource.Get('v1', 'secrets', 'vault', 'external')")
                .replace("SOPS", "resource.Get('v1', 'secrets', 'safe', 'sops')");
        return Trial.of(generating(spelt), SHOP + SECRETS + PROTECTED).summary();
    }

    @Test
    void allTriggersShareOneListOfSecretsAndWrappers() {
        OfflineCluster cluster =
                Trial.of(generating("true"), SHOP + SECRETS + PROTECTED).cluster();
        Lookups lookups =
                new Lookups(cluster, cluster.get(ResourceId.ofNamespace("shop")).orElseThrow());
        Listing listing = lookups.listWithWrappers(GroupKind.SECRET, "vault", Selector.EVERYTHING);
        assertThat(listing.resources()).map(Resource::name).containsExactly("external", "other", "pull");
        assertThat(lookups.listWithWrappers(GroupKind.SECRET, "vault", Selector.EVERYTHING))
                .isSameAs(listing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            generator.Apply('shop', [EXTERNAL]) || true                                       ; [Secret vault/external to shop]
            EXTERNAL.metadata.labels.copy == 'yes' && generator.Apply('shop', [EXTERNAL])     ; [Secret vault/external to shop]
            ['external', 'pull'].exists(n, generator.Apply('shop', [resource.Get('v1', 'secrets', 'vault', n)])) ; [Secret vault/external to shop]
            generator.Apply('shop', [resource.List('v1', 'secrets', 'vault', {'copy': 'yes'})]) ; [Secret vault/external to shop, Secret vault/pull to shop]
            generator.Apply('shop', resource.List('v1', 'secrets', 'vault').items.filter(s, s.metadata.name == 'pull')) ; [Secret vault/pull to shop]
            has(SOPS.data.a) && !has(SOPS.data.c) && generator.Apply('shop', [SOPS]) ; [Secret safe/sops to shop]
            SOPS.data.map(k, k) == ['a', 'b'] && generator.Apply('shop', [SOPS]) ; [Secret safe/sops to shop]
            'a' in SOPS.data && generator.Apply('shop', [SOPS])                               ; [Secret safe/sops to shop]
            size(SOPS.data) == 2 && generator.Apply('shop', [SOPS])                           ; [Secret safe/sops to shop]
            """)
    void isCloned(String expression, String targets) {
        assertThat(summary(expression)).isEqualTo(targets);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            has(EXTERNAL.data)                                                  ; exists only as ExternalSecret
            EXTERNAL.?metadata.?annotations.hasValue()                          ; exists only as ExternalSecret
            resource.List('v1', 'secrets', 'vault').items.all(s, s.type == 'a') ; exists only as ExternalSecret
            SOPS.data.a == 'eA=='                                               ; SOPS has encrypted
            SOPS.?data.?a.orValue('') == '' ; SOPS has encrypted
            SOPS.data == {'a': '', 'b': ''} ; SOPS has encrypted
            sha256(SOPS.data.b) == ''                                           ; SOPS has encrypted
            SOPS.data.exists(k, v, v == 'eA==')                                 ; SOPS has encrypted
            json.marshal(SOPS.data) == ''                                       ; SOPS has encrypted
            """)
    void isNotRead(String test, String reason) {
        assertThat(summary(test + " || true"))
                .startsWith("error: policy.yaml:8:")
                .contains(reason);
    }
}
