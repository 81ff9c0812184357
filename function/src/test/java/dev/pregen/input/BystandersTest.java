package dev.pregen.input;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.SampleRepository;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An object that shares its id or repeats a key fails a run only if a rule depends on it. */
class BystandersTest {
    private static final String SECRET =
            "---\napiVersion: v1\nkind: Secret\nmetadata: {name: token, namespace: vault}\n";
    private static final String TWINS =
            SECRET + "stringData: {hook: install}\n" + SECRET + "stringData: {hook: upgrade}\n";
    private static final String REPEAT = SECRET + "stringData: {hook: install, hook: upgrade}\n";

    private SampleRepository repository;

    @BeforeEach
    void aNamespace(@TempDir Path folder) {
        repository = SampleRepository.in(folder)
                .write("app/ns.yaml", namespace("shop"))
                .policySet("resources: [app]");
    }

    @ParameterizedTest
    @ValueSource(strings = {TWINS, REPEAT})
    void isPassedOnAsItCame(String objects) {
        assertThat(repository.write("app/more.yaml", objects).ok("render").out())
                .startsWith(objects);
    }

    @ParameterizedTest
    @ValueSource(strings = {TWINS, REPEAT})
    void cannotBeATriggerASourceOrLookedUp(String objects) {
        repository.write("app/more.yaml", objects);
        String rule = "    generate:\n";
        for (String policy : List.of(
                SampleRepository.QUOTA.replace("[Namespace]", "[Secret]").replace("metadata.labels.tier", "kind"),
                SampleRepository.QUOTA
                        .replace("kind: ResourceQuota", "kind: Secret")
                        .replaceFirst("(?m)^      data: .*", "      clone: {namespace: vault, name: token}"),
                SampleRepository.QUOTA
                        .replace(rule, "    context: [{name: all, apiCall: {urlPath: /api/v1/secrets}}]\n" + rule)
                        .replace("request.object.metadata.labels.tier", "length(all.items)"))) {
            assertThat(repository.write("policies/quota.yaml", policy).refused("render"))
                    .containsPattern("error: app/more.yaml:\\d+: (Secret vault/token is also defined|duplicate key)");
        }
    }

    @Test
    void aPolicyThatRunsAndANamespaceAreNoBystanders() {
        repository.write("app/ns.yaml", namespace("shop", "tier: a", "tier: b"));
        assertThat(repository.refused("render")).contains("duplicate key \"tier\"");
        repository.write("app/ns.yaml", namespace("shop"));
        repository.write("policies/quota.yaml", SampleRepository.QUOTA + "      synchronize: false\n");
        assertThat(repository.refused("render")).contains("duplicate key \"synchronize\"");
    }

    @Test
    void aNamespaceWithoutANameIsNotThatOfAClusterScopedTrigger() {
        String role = "---\n{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: view}}\n";
        repository
                .write("app/ns.yaml", "{apiVersion: v1, kind: Namespace, metadata: {generateName: a-}}\n" + role)
                .write(
                        "policies/quota.yaml",
                        SampleRepository.QUOTA
                                .replace("[Namespace]", "[ClusterRole]")
                                .replace("{{ request.object.metadata.name }}", "shop"))
                .write("policies/tier.yaml", """
                        {apiVersion: policies.kyverno.io/v1, kind: MutatingPolicy, metadata: {name: tier}, spec: {
                          matchConstraints: {resourceRules: [{apiGroups: ['*'], apiVersions: [v1], operations: [CREATE], resources: [clusterroles]}]},
                          matchConditions: [{name: homeless, expression: 'namespaceObject == null'}],
                          mutations: [{patchType: JSONPatch, jsonPatch: {expression:
                            '[JSONPatch{op: "add", path: "/metadata/labels", value: {"tier": "gold"}}]'}}]}}""");
        assertThat(repository.ok("render").out()).contains("pods: \"16\"");
    }
}
