package dev.pregen.classic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.classic.variables.Braces;
import dev.pregen.config.Option;
import dev.pregen.yaml.Yaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SubstitutionTest {
    private static final String ENCRYPTED =
            "{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: safe}, sops: {mac: x},"
                    + " data: {a: 'ENC[AES256_GCM,data:AA]'}, stringData: {b: 'ENC[AES256_GCM,data:BB]'}}";
    private static final String VALUES = "{name: v, variable: {value: {num: 5, nil: null, list: [1, a&b], key: num,"
            + " word: hi, map: {b: 1, a: 2.5}}}}";
    private static final String TENANT = "{apiVersion: v1, kind: Namespace, metadata: {name: shop, annotations:"
            + " {note: 'in {{ request.name }}', loop: 'x{{ request.object.metadata.annotations.loop }}'}}}";

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        '{{ v.num }}'                          ; 5
        '{{v.nil}}'                            ; null
        '{{ v.list }}'                         ; [1, a&b]
        ' {{ v.num }}'                         ; ' 5'
        '{{v.word}}{{v.num}}'                  ; hi5
        'x{{ v.nil }} {{ v.map }} {{v.list}}'  ; 'xnull {"a":2.5,"b":1} [1,"a\\u0026b"]'
        '{{ v.{{ v.key }} }}'                  ; 5
        '{{ v.{n: {{ v.key }}} }}'             ; {'n': 5}
        '{"n":{{ v.num }}}'                    ; '{"n":5}'
        '{{{ v.word }}'                        ; '{hi'
        '{{ open'                              ; '{{ open'
        '{{ v.gone || v.word }}'               ; hi
        '{{- v.word }}!'                       ; hi!
        '\\{{ .Helm }} {{ v.word }}'           ; '{{ .Helm }} hi'
        '\\{{ {{ v.word }} }}'                 ; '{{ hi }}'
        {'k-{{ v.word }}': 1}                  ; {k-hi: 1}
        {'{{ v.nil }}': 1}                     ; {'{{ v.nil }}': 1}
        {'\\{{ k }}': 1}                       ; {'{{ k }}': 1}
        {a: '{{v.word}}', b: 'x-$(./../a)'}    ; {a: hi, b: x-hi}
        [{x/y: z}, '$(../0/x/y)']              ; [{x/y: z}, z]
        '$(../../name)'                        ; r
        '\\$(HOME)/\\$(USER) $(a b) $()'       ; '$(HOME)/$(USER) $(a b) $()'
        """)
    void substitutes(String written, String expected) {
        assertThat(Trial.ofSpec(written, VALUES).spec()).isEqualTo(Yaml.parse(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        '{{ request.object.metadata.labels.zone }}'   ; add the label, or give a default: {{ request.object.metadata.labels.zone || ''default'' }}
        {'{{ v.num }}': 1}                            ; a key must be a string
        {'{{ v.word }}': 1, hi: 2}                    ; two keys of this map become "hi"
        '{{ request.userInfo.username || v.word }}'   ; needs a requester
        '{{ request | "roles" || to_string(v) }}'     ; needs a requester
        '{{ serviceAccountName || v.word }}'          ; needs a requester
        '{{ request.object.metadata.uid || v.word }}' ; the API server assigns it
        '{{ request.uid || v.word }}'                 ; request.uid is not known offline
        """)
    void fails(String written, String expected) {
        assertThat(Trial.ofSpec(written, VALUES).verdict()).startsWith("error").contains(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a",
                "b",
                "a == `1`",
                "base64_decode(b)",
                "sha256(a)",
                "* | [0] | length(@)",
                "contains(values(@), `1`)",
                "sha256(to_string(@))",
                "@ == {a: `1`, b: `2`}"
            })
    void anEncryptedValueIsNeverWorkedWith(String use) {
        assertThat(onEncrypted(use).verdict()).startsWith("error").contains("SOPS has encrypted");
    }

    @Test
    void theKeysOfEncryptedValuesCanBeRead() {
        assertThat(onEncrypted("sort(keys(@))").spec()).isEqualTo(Yaml.parse("[a, b]"));
    }

    @Test
    void aMapOfEncryptedValuesIsNeitherSpeltNorCompared() {
        String lookup = "{name: v, apiCall: {urlPath: /api/v1/namespaces/safe/secrets/s, jmesPath: data}}";
        assertThat(Trial.ofSpec("'x{{ v }}'", lookup).on(Trial.SHOP, ENCRYPTED).verdict())
                .contains("SOPS has encrypted");
        assertThat(Trial.ofRule(
                                Trial.MATCH,
                                "context: [" + lookup + "]",
                                "preconditions: [{key: '{{ v }}', operator: Equals, value: {a: x, b: z}}]",
                                Trial.GENERATE)
                        .on(Trial.SHOP, ENCRYPTED)
                        .verdict())
                .contains("SOPS has encrypted");
    }

    private static Trial onEncrypted(String use) {
        String lookup =
                "{name: v, apiCall: {urlPath: /api/v1/namespaces/safe/secrets/s, jmesPath: 'data | " + use + "'}}";
        return Trial.ofSpec("'{{ v || `0` }}'", lookup).on(Trial.SHOP, ENCRYPTED);
    }

    @Test
    void aFieldOfTheTriggerIsNotTheRequester() {
        assertThat(Trial.ofSpec("'{{ request.object.spec.serviceAccountName || request.name }}'")
                        .spec()
                        .text())
                .isEqualTo("shop");
    }

    @Test
    void theRequesterIsAVariable() {
        assertThat(Trial.ofSpec("'{{ serviceAccountNamespace }}/{{ serviceAccountName }} {{ request.roles[0] }}'")
                        .by("{userInfo: {username: 'system:serviceaccount:ci:deploy'}, roles: ['a:b']}")
                        .spec()
                        .text())
                .isEqualTo("ci/deploy a:b");
    }

    @Test
    void dataStaysTextWithANotice() {
        Trial trial = Trial.ofSpec("'>{{ request.object.metadata.annotations.note }}'")
                .on(TENANT);
        assertThat(trial.spec().text()).isEqualTo(">in {{ request.name }}");
        assertThat(trial.generated().notices()).singleElement().asString().contains("rescanValues");
        assertThat(trial.with(Option.RESCAN_VALUES, "true").spec().text()).isEqualTo(">in shop");
        assertThat(trial.generated().notices()).isEmpty();
    }

    @Test
    void kyvernoRescansNeitherAWholeStringNorAShallowOne() {
        String note = "request.object.metadata.annotations.note";
        Trial trial =
                Trial.ofSpec("['{{ " + note + " }}', '>{{- " + note + " }}']").on(TENANT);
        assertThat(trial.generated().notices()).isEmpty();
        assertThat(trial.with(Option.RESCAN_VALUES, "true").spec())
                .isEqualTo(Yaml.parse("['in {{ request.name }}', '>in {{ request.name }}']"));
    }

    @Test
    void rescanningReachesIntoAWholeListAndEndsOnALoop() {
        assertThat(Trial.ofSpec("'{{ [request.object.metadata.annotations.note] }}'")
                        .on(TENANT)
                        .with(Option.RESCAN_VALUES, "true")
                        .spec())
                .isEqualTo(Yaml.parse("[in shop]"));
        assertThat(Trial.ofSpec("'>{{ request.object.metadata.annotations.loop }}'")
                        .on(TENANT)
                        .with(Option.RESCAN_VALUES, "true")
                        .verdict())
                .contains("more than 10 deep");
    }

    @Test
    void variablesNestUpToTheLimit() {
        assertThat(Trial.ofSpec("'" + nested(16) + "'", "{name: v, variable: {value: v}}")
                        .spec()
                        .text())
                .isEqualTo("v");
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 18, 40, 50_000})
    void deeperVariablesAreAnErrorInAPolicyAndInRescannedData(int levels) {
        String refusal = "variables are nested more than 16 deep";
        assertThat(Trial.ofSpec("'" + nested(levels) + "'").findings()).contains(refusal);
        assertThat(Trial.ofSpec("'>{{ request.object.metadata.annotations.note }}'")
                        .on(TENANT.replace("{{ request.name }}", nested(levels)))
                        .with(Option.RESCAN_VALUES, "true")
                        .verdict())
                .contains(refusal);
    }

    private static String nested(int levels) {
        return "{{ ".repeat(levels) + "v" + " }}".repeat(levels);
    }

    @Test
    void manyOpenBracesAreText() {
        assertThat(Braces.find("{".repeat(100_000))).isEmpty();
    }

    @Test
    void theIdentityComesFirstAndOverridesTheData() {
        assertThat(Trial.ofRule(
                                Trial.MATCH,
                                "generate: {apiVersion: v1, kind: Secret, name: s, namespace: '{{ request.name }}', data:"
                                        + " {type: t, metadata: {labels: {v: 1.10}, name: x, namespace: z}, apiVersion: v2}}")
                        .objects()
                        .toString())
                .isEqualTo(
                        "[{\"apiVersion\":\"v1\",\"kind\":\"Secret\",\"metadata\":{\"name\":\"s\",\"namespace\":\"shop\","
                                + "\"labels\":{\"v\":\"1.10\"}},\"type\":\"t\"}]");
    }

    @Test
    void foreachSkipsNullsButCountsThem() {
        String pattern = "apiVersion: v1, kind: Secret, namespace: shop, name: '{{ id }}',"
                + " context: [{name: id, variable: {value: '{{ element }}-{{ elementIndex }}'}}],"
                + " preconditions: {all: [{key: '{{ element0 }}', operator: NotEquals, value: b}]}";
        Trial trial = Trial.ofRule(
                Trial.MATCH,
                "generate: {foreach: [{list: '`[\"a\", null, \"b\", \"c\"]`', " + pattern + "}, {list: request.name, "
                        + pattern + "}]}");
        assertThat(trial.objects())
                .extracting(object -> object.text("metadata", "name"))
                .containsExactly("a-0", "c-3", "shop-0");
    }

    @Test
    void foreachIsBounded() {
        String many = "{apiVersion: v1, kind: Namespace, metadata: {name: shop}, status: {many: ["
                + "0,".repeat(100_000) + "0]}}";
        assertThat(Trial.ofRule(
                                Trial.MATCH,
                                "generate: {foreach: [{list: request.object.status.many, apiVersion: v1, kind: Secret, name: s, namespace: shop}]}")
                        .on(many)
                        .verdict())
                .contains("has 100001 elements");
    }

    @Test
    void imagesHasThePartsOfEachContainersImage() {
        Trial trial = Trial.ofRule(
                        "match: {resources: {kinds: [Pod]}}",
                        "generate: {apiVersion: test.dev/v1, kind: Result, name: r, data: {spec: '{{ images.containers.c }}'}}")
                .on(
                        "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: r.example/a/b}]}}");
        assertThat(trial.spec())
                .isEqualTo(Yaml.parse(
                        "{registry: r.example, name: b, path: a/b, tag: latest, reference: 'r.example/a/b:latest',"
                                + " referenceWithTag: 'r.example/a/b:latest', jsonPointer: /spec/containers/0/image}"));
    }
}
