package dev.pregen.support;

import java.nio.file.Path;
import java.util.Map;

/** Policies for Namespaces that have a team. */
public final class Tenancy {
    public static final String DENY = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: deny}
            spec:
              rules:
              - name: r
                match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {team: "?*"}}}}]}
                generate:
                  namespace: "{{ request.object.metadata.name }}"
                  synchronize: true
                  apiVersion: networking.k8s.io/v1
                  kind: NetworkPolicy
                  name: deny
                  data: {spec: {podSelector: {}}}
            """;
    public static final String UNSYNCHRONIZED = DENY.replace("synchronize: true", "synchronize: false");
    public static final String CLONE =
            giving("clone", "v1", "Secret", "regcred", "clone: {namespace: platform, name: regcred}");
    public static final String EXTERNAL_SECRET = """
            apiVersion: external-secrets.io/v1
            kind: ExternalSecret
            metadata: {name: regcred, namespace: platform}
            spec: {secretStoreRef: {kind: ClusterSecretStore, name: vault}, dataFrom: [{extract: {key: registry}}]}
            """;

    private Tenancy() {}

    /** A repository with the policy deny. */
    public static SampleRepository in(Path root) {
        return new SampleRepository(root, Map.of()).write(".git/HEAD", "").write("policies/deny.yaml", DENY);
    }

    /** A policy like deny, with another target. */
    public static String giving(String policy, String apiVersion, String kind, String name, String content) {
        return DENY.substring(0, DENY.indexOf("apiVersion: networking"))
                        .replace("{name: deny}", "{name: " + policy + "}")
                + String.join("\n      ", "apiVersion: " + apiVersion, "kind: " + kind, "name: " + name, content)
                + "\n";
    }
}
