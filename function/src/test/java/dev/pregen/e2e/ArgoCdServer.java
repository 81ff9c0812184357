package dev.pregen.e2e;

import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Argo CD with plugins, and an API server for it to sync to. The controller's metrics port is fixed to all interfaces,
 * so everything runs in a network namespace that has only loopback. That takes root.
 */
final class ArgoCdServer implements AutoCloseable {
    private static final String API = "http://127.0.0.1:8080";

    private final Servers servers = new Servers();
    private ApiServer cluster;
    private Shell argocd;

    /** What Argo CD's API answers. The body of a failure has a {@code message}. */
    record Answer(int status, Node body) {}

    /** The scratch folder holds Unix sockets, so its path must be short. Each plugin is a folder with a plugin.yaml. */
    void start(Path scratch, List<Path> plugins) throws IOException {
        // The launcher may have to build, which takes the network.
        Shell.in(scratch).ok("pregen", "--version");
        startRepoServer(scratch, plugins);
        startApplicationController();
    }

    /** The API server, redis and the repo-server, which every other part needs. */
    void startRepoServer(Path scratch, List<Path> plugins) throws IOException {
        Shell shell = isolated(Shell.in(scratch));
        cluster = ApiServer.start(shell);
        install();
        argocd = shell.with("KUBECONFIG", cluster.kubeconfig())
                .with("HOME", scratch)
                .with("TMPDIR", Files.createDirectory(scratch.resolve("tmp")))
                .with("ARGOCD_PLUGINSOCKFILEPATH", Files.createDirectory(scratch.resolve("sockets")))
                .with("ARGOCD_GPG_ENABLED", false)
                .with("ARGOCD_FAKE_IN_CLUSTER", true);
        servers.start(argocd, "redis", "redis-server --bind 127.0.0.1");
        for (Path plugin : plugins) {
            String name =
                    Yaml.parse(Files.readString(plugin.resolve("plugin.yaml"))).text("metadata", "name");
            servers.start(
                    argocd.with("ARGOCD_BINARY_NAME", "argocd-cmp-server")
                            .with("ARGOCD_CMP_WORKDIR", Files.createDirectory(scratch.resolve(name))),
                    name,
                    "argocd --config-dir-path " + plugin);
            await(name + " listens", () -> Files.exists(scratch.resolve("sockets/" + name + ".sock")));
        }
        servers.start(
                argocd.with("ARGOCD_BINARY_NAME", "argocd-repo-server"),
                "repo-server",
                "argocd --address 127.0.0.1 --metrics-address 127.0.0.1 --redis 127.0.0.1:6379 --disable-tls");
        await(
                "the repo-server listens",
                () -> Servers.read(scratch.resolve("repo-server.log")).contains("is listening"));
    }

    void startApplicationController() throws IOException {
        servers.start(
                argocd.with("ARGOCD_BINARY_NAME", "argocd-application-controller"),
                "application-controller",
                "argocd --redis 127.0.0.1:6379 --repo-server 127.0.0.1:8081 --repo-server-plaintext --app-resync 20 --app-resync-jitter 0");
    }

    void startApplicationSetController() throws IOException {
        servers.start(
                argocd.with("ARGOCD_BINARY_NAME", "argocd-applicationset-controller"),
                "applicationset-controller",
                """
                argocd --argocd-repo-server 127.0.0.1:8081 --repo-server-plaintext --metrics-addr 127.0.0.1:8090
                --probe-addr 127.0.0.1:8091 --webhook-addr 127.0.0.1:8092
                """);
    }

    /** Starts argocd-server, without authentication, for {@link #rest}. */
    void startApi() throws IOException {
        servers.start(argocd.with("ARGOCD_BINARY_NAME", "argocd-server"), "server", """
                argocd --address 127.0.0.1 --metrics-address 127.0.0.1 --insecure --disable-auth --redis 127.0.0.1:6379
                --repo-server 127.0.0.1:8081 --repo-server-plaintext --dex-server 127.0.0.1:5556
                """);
        await(
                "argocd-server answers",
                () -> argocd.run("curl", "-sf", "--noproxy", "*", API + "/api/v1/projects/default")
                                .exit()
                        == 0);
    }

    /** A GET of a path such as {@code /api/v1/applications/shop/manifests}. */
    Answer rest(String path) {
        return curl("", API + path);
    }

    /** A POST. */
    Answer rest(String path, Node body) {
        return curl(Json.write(body), "-H", "Content-Type: application/json", "--data-binary", "@-", API + path);
    }

    private Answer curl(String stdin, String... args) {
        List<String> command = new ArrayList<>(List.of("curl", "-sS", "--noproxy", "*", "-w", "%{http_code}"));
        command.addAll(List.of(args));
        String out = Shell.succeeded(argocd.pipe(stdin, command.toArray(String[]::new)));
        int end = out.length() - 3;
        return new Answer(Integer.parseInt(out.substring(end)), Json.parse(out.substring(0, end)));
    }

    private Shell isolated(Shell outside) throws IOException {
        // cat holds the namespace open until this JVM ends, or stops it.
        long holder = servers.start(outside, "network", "unshare --net cat").pid();
        await(
                "the network namespace exists",
                () -> outside.run("cat", "/proc/" + holder + "/comm").out().equals("cat\n"));
        Shell inside = new Shell(
                outside.folder(), outside.environment(), List.of("nsenter", "--net=/proc/" + holder + "/ns/net"));
        inside.ok("ip", "link", "set", "lo", "up");
        return inside;
    }

    private void install() {
        cluster.define("argoproj.io", "v1alpha1", "Application", "Namespaced");
        cluster.define("argoproj.io", "v1alpha1", "ApplicationSet", "Namespaced");
        kubectl("patch", "crd", "applicationsets.argoproj.io", "--type=json", "-p", """
                [{"op": "add", "path": "/spec/versions/0/subresources", "value": {"status": {}}}]""");
        cluster.define("argoproj.io", "v1alpha1", "AppProject", "Namespaced");
        cluster.define("external-secrets.io", "v1", "ExternalSecret", "Namespaced");
        kubectl("config", "set-context", "--current", "--namespace", "argocd");
        apply("""
                {apiVersion: v1, kind: Namespace, metadata: {name: argocd}}
                ---
                {apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm, labels: {app.kubernetes.io/part-of: argocd}}}
                ---
                apiVersion: v1
                kind: Secret
                metadata: {name: argocd-secret, labels: {app.kubernetes.io/part-of: argocd}}
                stringData: {server.secretkey: test}
                ---
                apiVersion: argoproj.io/v1alpha1
                kind: AppProject
                metadata: {name: default}
                spec:
                  sourceRepos: ['*']
                  destinations: [{server: '*', namespace: '*'}]
                  clusterResourceWhitelist: [{group: '*', kind: '*'}]
                """);
    }

    void apply(String yaml) {
        // kubectl takes a stream that starts with a brace for JSON.
        Shell.succeeded(cluster.kubectl("---\n" + yaml, "apply", "-f", "-"));
    }

    String kubectl(String... args) {
        return Shell.succeeded(cluster.kubectl("", args));
    }

    /** A live object, or null as YAML has it. */
    Node get(String namespace, String object) {
        String json = kubectl("get", "-n", namespace, object, "--ignore-not-found", "-o", "json");
        return json.isEmpty() ? Null.NULL : Json.parse(json);
    }

    void await(String what, BooleanSupplier condition) {
        servers.await(what, condition);
    }

    @Override
    public void close() {
        servers.close();
        if (cluster != null) {
            cluster.close();
        }
    }
}
