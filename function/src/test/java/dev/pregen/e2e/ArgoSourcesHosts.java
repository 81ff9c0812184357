package dev.pregen.e2e;

import static dev.pregen.support.ArgoObjects.URL;
import static dev.pregen.support.ArgoObjects.application;
import static dev.pregen.support.ArgoObjects.clusterSecret;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen.Output;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds what pregen sees of every kind of source to the manifests that the real Argo CD gives, and syncs the fleet example. */
class ArgoSourcesHosts {
    private static final String WORKLOAD = """
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: web}
            spec:
              selector: {matchLabels: {app: web}}
              template:
                metadata: {labels: {app: web}}
                spec:
                  containers:
                  - {name: a, image: "nginx:1"}
                  - {name: b, image: "localhost:5000/redis"}
                  - {name: c, image: "busybox:1"}
            """;
    private static final String VALUES = """
            apiVersion: v1
            kind: ConfigMap
            metadata: {name: {{ .Release.Name }}-{{ .Chart.Name }}}
            data:
              namespace: {{ .Release.Namespace }}
              values: {{ toJson .Values | quote }}
              version: {{ .Capabilities.KubeVersion.Minor | quote }}
              apis: "{{ .Capabilities.APIVersions.Has "apps/v1/Deployment" }} {{ .Capabilities.APIVersions.Has "a.example.com/v1" }}"
            """;

    private static ArgoCdServer argocd;
    private static SampleRepository repository;
    private static Path fleet;
    private static int count;

    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException {
        repository = new SampleRepository(scratch.resolve("sources"), Map.of("PATH", System.getenv("PATH")))
                .write(
                        "policies/quota.yaml",
                        SampleRepository.QUOTA.replace("kinds: [Namespace]", "kinds: [Namespace], names: [none]"))
                .write("plain/shop.yaml", namespace("shop", "tier: gold"))
                .write("plain/web.yml", WORKLOAD)
                .write("plain/notes.yaml", "title: no manifest\nitems2: [a]")
                .write("plain/upper.YAML", namespace("upper", "tier: gold"))
                .write("plain/skipped.yaml", "# +argocd:skip-file-rendering\n" + namespace("skipped", "tier: gold"))
                .write("plain/.hidden/list.json", """
                        {"apiVersion": "v1", "kind": "List", "items": [{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "bank"}}]}""")
                .write("plain/old/deep/lab.yaml", namespace("lab", "tier: gold"))
                .write("linked/target.yaml", namespace("linked", "tier: gold"))
                .write("overlay/kustomization.yaml", """
                        resources: [shop.yaml, web.yaml]
                        namePrefix: own-
                        namespace: own
                        commonAnnotations: {by: own}
                        labels: [{pairs: {from: own}}]
                        images: [{name: nginx, newName: own/nginx, newTag: "2"}, {name: busybox, newName: own/busybox, newTag: "3"}]
                        replicas: [{name: web, count: 2}]
                        """)
                .write("overlay/shop.yaml", namespace("shop", "tier: gold"))
                .write("overlay/web.yaml", WORKLOAD)
                .write(
                        "overlay/patch.yaml",
                        "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {paused: true}}")
                .write(
                        "component/kustomization.yaml",
                        "{apiVersion: kustomize.config.k8s.io/v1alpha1, kind: Component, configMapGenerator: [{name: more, literals: [a=b]}]}")
                .write("overridden/kustomization.yaml", "resources: [../overlay]")
                .write(
                        "overridden/.argocd-source.yaml",
                        "{path: plain, kustomize: {nameSuffix: -file, namePrefix: null}}")
                .write(
                        "inflated/kustomization.yaml",
                        "helmCharts: [{name: web, releaseName: r, namespace: ns, valuesFile: own.yaml, valuesInline: {b: inline}}]")
                .write("inflated/own.yaml", "a: file")
                .write("inflated/charts/web/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
                .write("inflated/charts/web/templates/values.yaml", VALUES)
                .write("chart/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
                .write("chart/values.yaml", "{a: chart, b: chart, c: chart, gone: chart}")
                .write("chart/one.yaml", "{a: one, b: one, number: 10000000, flag: yes}")
                .write("chart/env/a.yaml", "{a: env-a, b: env-a}")
                .write("chart/env/b.yaml", "{a: env-b, c: env-b}")
                .write("chart/note.txt", "two, words\n")
                .write(
                        "chart/crds/a.yaml",
                        "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: as.example.com}}")
                .write("chart/templates/values.yaml", VALUES)
                .write("shared/two.yaml", "{b: two}")
                .write(
                        "umbrella/Chart.yaml",
                        "{apiVersion: v2, name: umbrella, version: 1.0.0, dependencies: [{name: web, alias: w, version: 1.0.0, repository: 'file://../chart'}]}")
                .write("umbrella/values.yaml", "w: {a: umbrella}");
        Files.createSymbolicLink(repository.root().resolve("plain/link.yaml"), Path.of("../linked/target.yaml"));
        Files.createSymbolicLink(repository.root().resolve("plain/folder"), Path.of("../overlay"));
        Git.init(repository.root()).commitAll();
        fleet = Examples.copy("argocd-fleet", scratch.resolve("fleet"));

        argocd = new ArgoCdServer();
        argocd.startRepoServer(scratch, List.of());
        argocd.kubectl(
                "patch",
                "configmap",
                "argocd-cm",
                "--type=merge",
                "-p",
                "{\"data\": {\"kustomize.buildOptions\": \"--enable-helm\"}}");
        argocd.startApi();
    }

    @AfterAll
    static void stop() {
        if (argocd != null) {
            argocd.close();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "path: plain",
                "path: ./plain/, directory: {recurse: true}",
                "path: plain, directory: {recurse: true, exclude: 'old/*'}",
                "path: plain, directory: {recurse: true, include: '{*.json,[!s]*.y?ml}', exclude: '**/lab.yaml'}",
                "path: overlay",
                "path: overlay, kustomize: {namePrefix: a-, nameSuffix: -z, namespace: moved, replicas: [{name: web, count: '5'}]}",
                "path: overlay, kustomize: {images: ['nginx:9', 'localhost:5000/redis=r:5000/redis@sha256:abc', 'busybox=*:$ARGOCD_APP_NAME']}",
                "path: overlay, kustomize: {images: ['nginx=other:*', 'localhost:5000/redis:7@sha256:abc', 'busybox=other']}",
                "path: overlay, kustomize: {commonLabels: {app2: '${ARGOCD_APP_NAME}$OTHER'}, commonAnnotations: {a: $ARGOCD_APP_NAME}}",
                "path: overlay, kustomize: {commonLabels: {from: app}, forceCommonLabels: true, labelWithoutSelector: true}",
                "path: overlay, kustomize: {commonLabels: {b: c}, labelWithoutSelector: true, labelIncludeTemplates: true}",
                "path: overlay, kustomize: {commonAnnotations: {by: '$ARGOCD_APP_NAMESPACE $$ $ $1x'}, forceCommonAnnotations: true, commonAnnotationsEnvsubst: true}",
                "path: overlay, kustomize: {patches: [{path: patch.yaml}, {target: {kind: Namespace}, patch: '- {op: add, path: /metadata/labels/a, value: b}'}]}",
                "path: overlay, kustomize: {components: [../component, ../absent], ignoreMissingComponents: true}",
                "path: overridden, kustomize: {namePrefix: dropped-}",
                "path: inflated",
                "path: chart",
                "path: chart, helm: {releaseName: other, namespace: elsewhere, skipCrds: true, kubeVersion: 1.30.1, apiVersions: [a.example.com/v1]}",
                "path: chart, helm: {valueFiles: [one.yaml, absent.yaml, /shared/two.yaml], ignoreMissingValueFiles: true}",
                "path: chart, helm: {valueFiles: [../shared/two.yaml, one.yaml], values: 'a: text'}",
                "path: chart, helm: {valueFiles: [env/b.yaml, 'env/*.yaml']}",
                "path: chart, helm: {values: 'a: text', valuesObject: {b: object, list: [1, {c: d}]}}",
                "path: chart, helm: {valuesObject: {a: object}, parameters: [{name: a, value: 'x,y'}, {name: num, value: '1'}, {name: s, value: '1', forceString: true}, {name: l, value: '{p,q}'}, {name: gone, value: 'null'}, {name: e.f, value: $ARGOCD_APP_SOURCE_PATH}]}",
                "path: chart, helm: {fileParameters: [{name: a, path: note.txt}]}",
                "path: umbrella",
                "path: chart, helm: {valueFiles: [$values/shared/two.yaml]}}, {repoURL: URL, ref: values, path: plain"
            })
    void pregenSeesWhatArgoCdWouldApply(String fields) {
        String name = "app-" + ++count;
        String sources = "{repoURL: URL, " + fields + "}";
        String application = application(
                name,
                (fields.contains("ref:") ? "sources: [" + sources + "]" : "source: " + sources)
                        .replace(": URL", ": 'file://" + repository.root() + "'"),
                "syncPolicy: {}",
                "destination: {server: 'https://kubernetes.default.svc', namespace: shop}");
        argocd.apply(application);
        String path = "/api/v1/applications/" + name + "/manifests";
        argocd.await(name + " is known", () -> argocd.rest(path).status() != 403);
        ArgoCdServer.Answer answer = argocd.rest(path);
        assertThat(answer.status()).as(answer.body().toString()).isEqualTo(200);

        Output seen = repository
                .write("application.yaml", application)
                .run("render", "application.yaml", "--policy=policies", "--no-strict");
        assertThat(Examples.objects(Shell.succeeded(seen)).stream()
                        .filter(object -> !object.text("kind").equals("Application")))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(answer.body().texts("manifests").stream()
                        .map(text -> Json.parse(text).mapping())
                        .toList());
    }

    @Test
    void argoCdSyncsTheFleetExampleAndEachNamespaceHasItsNetworkPolicy() throws IOException {
        for (String file : List.of("pregen.yaml", "root.yaml", "argocd/tenants.yaml", "argocd/generated.yaml")) {
            Files.writeString(
                    fleet.resolve(file), Files.readString(fleet.resolve(file)).replace(URL, "file://" + fleet));
        }
        SampleRepository example = new SampleRepository(fleet, repository.environment());
        example.ok("render", "--check");
        example.write("tenants/dev/bank.yaml", "{tenant: bank, tier: gold}").ok("render");
        Git.init(fleet).commitAll();

        argocd.apply(clusterSecret("dev", "https://kubernetes.default.svc", "env: dev"));
        argocd.startApplicationController();
        argocd.startApplicationSetController();
        argocd.apply(example.read("root.yaml"));
        List<String> tenants = List.of("bank", "lab", "shop");
        for (String tenant : tenants) {
            argocd.await(
                    tenant + " is synced",
                    () -> Stream.of("serviceaccount/web", "networkpolicy/default-deny", "resourcequota/pods")
                            .allMatch(object -> argocd.get(tenant, object) instanceof Mapping));
        }
        assertThat(argocd.kubectl("get", "namespaces", "-l", "tier", "-o", "name")
                        .lines())
                .containsExactlyElementsOf(
                        tenants.stream().map("namespace/"::concat).toList());
        assertThat(argocd.get("bank", "resourcequota/pods").text("spec", "hard", "pods"))
                .isEqualTo("16");
    }
}
