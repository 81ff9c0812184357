package dev.pregen.classic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContextTest {
    private static final String[] INPUTS = {
        Trial.SHOP,
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: shop, uid: u, labels: {use: x}}, data: {k: '1'}}",
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: b, namespace: bank, uid: u}}",
        "{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: bank}}",
        "{apiVersion: cache.dev/v1, kind: Redis, metadata: {name: r, namespace: bank}}",
        "{apiVersion: kyverno.io/v2, kind: GlobalContextEntry, metadata: {name: maps}, spec: {kubernetesResource:"
                + " {version: v1, resource: configmaps}, projections: [{name: names, jmesPath: '[].metadata.name'}]}}",
        "{apiVersion: kyverno.io/v2, kind: GlobalContextEntry, metadata: {name: call}, spec: {apiCall:"
                + " {urlPath: /api/v1/secrets, refreshInterval: 1m}}}",
    };

    private static Trial reading(String source) {
        return Trial.ofSpec(
                        "'{{ x }}'",
                        "{name: lost, configMap: {name: lost, namespace: shop}}",
                        "{name: dice, variable: {jmesPath: \"random('[a-z]')\"}}",
                        "{name: x, " + source + "}")
                .on(INPUTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        variable: {value: '{{ request.name }}'}                                           ; shop
        variable: {value: {a: [1, 2]}, jmesPath: 'a[1]'}                                  ; 2
        variable: {value: {a: 1}, jmesPath: b, default: 3}                                ; 3
        variable: {jmesPath: request.gone, default: '{{ request.name }}'}                 ; shop
        variable: {jmesPath: request.oldObject, default: d}                               ; d
        variable: {jmesPath: request.dryRun, default: d}                                  ; false
        variable: {jmesPath: lost.data.k, default: d}                                     ; d
        variable: {value: {shop: 1}, jmesPath: '{{ request.name }}'}                      ; 1
        configMap: {name: b, namespace: bank}                                             ; {data: null, metadata: {name: b, namespace: bank, uid: u}}
        apiCall: {urlPath: '/api/v1/namespaces/{{request.name}}/configmaps/a', jmesPath: data.k} ; '1'
        apiCall: {urlPath: /api/v1/namespaces/bank/configmaps/a, jmesPath: data.k, default: d}   ; d
        apiCall: {urlPath: /api/v1/namespaces/shop, jmesPath: metadata.labels.tier}       ; gold
        apiCall: {urlPath: /apis/other.dev/v1/things/t, default: d}                       ; d
        globalReference: {name: maps, jmesPath: 'length(@)'}                              ; 2
        globalReference: {name: maps.names}                                               ; [b, a]
        globalReference: {name: call, jmesPath: 'items[0].metadata.name'}                 ; s
        """)
    void loads(String source, String expected) {
        assertThat(reading(source).spec()).isEqualTo(Yaml.parse(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        /api/v1/configmaps                                               ; [b, a]
        /api/v1/namespaces/shop/configmaps/                              ; [a]
        /api/v1/namespaces/none/configmaps                               ; []
        /api/v1/namespaces                                               ; [shop]
        /api/v1/configmaps?labelSelector=use%3Dx&limit=1                 ; [a]
        /api/v1/configmaps?labelSelector=use+notin+(x)                   ; [b]
        /api/v1/configmaps?fieldSelector=metadata.namespace!=shop        ; [b]
        /api/v1/secrets?fieldSelector=type=Opaque,metadata.name==s       ; [s]
        """)
    void lists(String urlPath, String names) {
        assertThat(reading("apiCall: {urlPath: '" + urlPath + "', jmesPath: 'items[].metadata.name'}")
                        .spec())
                .isEqualTo(Yaml.parse(names));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        urlPath: /apis                                                   ; names no resource
        urlPath: /version                                                ; names no resource
        urlPath: /api/v1/namespaces//configmaps                          ; is empty
        urlPath: /api/v1/namespaces/shop/status                          ; subresource
        urlPath: /api/v1/namespaces/shop/pods/p/log                      ; subresource
        urlPath: "/api/v1/pods?watch=true"                               ; parameter watch
        urlPath: "/api/v1/secrets?fieldSelector=spec.priority=0"         ; field selector
        urlPath: "/api/v1/configmaps?limit=one"                          ; not a whole number
        urlPath: "/api/v1/configmaps/%zz"                                ; malformed
        urlPath: /apis/other.dev/v1/things                               ; no known kind
        urlPath: /apis/cache.dev/v1/namespaces/bank/redis/r              ; no known kind
        urlPath: /api/v2/namespaces/shop                                 ; is written as v1
        urlPath: /api/v1/pods, method: POST                              ; POST
        service: {url: "https://svc.example"}                            ; service
        urlPath: /api/v1/namespaces/shop, jmesPath: gone                 ; no key "gone"
        """)
    void aDefaultStandsInForNothingButA404(String call, String expected) {
        assertThat(reading("apiCall: {" + call + ", default: d}").verdict())
                .startsWith("error")
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        variable: {jmesPath: 'lost.data.k || request.name'}           ; ConfigMap shop/lost is not among the inputs
        variable: {jmesPath: request.oldObject}                       ; the variable x is null
        variable: {jmesPath: x}                                       ; no key "x"
        variable: {jmesPath: dice, default: d}                        ; random
        variable: {jmesPath: 'time_now_utc()', default: d}            ; --now
        variable: {jmesPath: request.userInfo.username, default: d}   ; needs a requester
        apiCall: {urlPath: /api/v1/namespaces/bank}                   ; nothing among the inputs is at /api/v1/namespaces/bank
        globalReference: {name: none}                                 ; GlobalContextEntry none is not among the inputs
        globalReference: {name: maps.name}                            ; did you mean "names"?
        imageRegistry: {reference: app}                               ; cannot be loaded offline
        """)
    void fails(String source, String expected) {
        assertThat(reading(source).verdict()).startsWith("error").contains(expected);
    }

    @Test
    void anEntryMayRedefineOrExtendAnEarlierOne() {
        assertThat(Trial.ofSpec(
                                "['{{ a }}', '{{ b.c }}{{ b.d }}']",
                                "{name: a, variable: {value: 1}}",
                                "{name: a, variable: {jmesPath: 'add(a, a)'}}",
                                "{name: b.c, variable: {value: c}}",
                                "{name: b.d, variable: {value: d}}")
                        .spec())
                .isEqualTo(Yaml.parse("[2, cd]"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"['{{ a }}', '{{ a }}']", "'{{ a }}{{ a }}'"})
    void aVariableThatKeepsDoublingIsStopped(String doubled) {
        List<String> entries = new ArrayList<>(List.of("{name: a, variable: {value: " + "x".repeat(1000) + "}}"));
        entries.addAll(Collections.nCopies(60, "{name: a, variable: {value: " + doubled + "}}"));
        assertThat(Trial.ofSpec("'{{ a }}'", entries.toArray(String[]::new)).verdict())
                .contains("larger than 16 MiB");
    }

    @Test
    void theLongestChainOfEntriesLoads() {
        List<String> entries = new ArrayList<>(List.of("{name: a, variable: {value: 1}}"));
        entries.addAll(Collections.nCopies(199, "{name: a, variable: {value: '{{ add(a, `1`) }}'}}"));
        assertThat(Trial.ofSpec("'{{ a }}'", entries.toArray(String[]::new)).spec())
                .isEqualTo(Node.of(200));
        entries.add(entries.get(0));
        assertThat(Trial.ofSpec("1", entries.toArray(String[]::new)).findings()).contains("more than 200 entries");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        configMap: {name: a, namespace: shop}                  ; generated
        configMap: {name: b, namespace: bank}                  ; cannot read from namespace bank
        apiCall: {urlPath: /api/v1/namespaces/shop/secrets}    ; generated
        apiCall: {urlPath: /api/v1/secrets, default: d}        ; cannot read outside it
        """)
    void aPolicyReadsOnlyItsNamespace(String source, String expected) {
        Trial trial = Trial.ofPolicy(
                "{apiVersion: kyverno.io/v1, kind: Policy, metadata: {name: p, namespace: shop}, spec:"
                        + " {rules: [{name: r, match: {resources: {kinds: [ConfigMap]}}, context: [{name: x, " + source
                        + "}],"
                        + " generate: {apiVersion: v1, kind: Secret, name: s, namespace: shop, data: {spec: '{{ x }}'}}}]}}");
        assertThat(trial.on(INPUTS[1], INPUTS[2]).verdict()).contains(expected);
    }
}
