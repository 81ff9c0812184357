package dev.pregen.e2e;

import dev.pregen.Pregen.Output;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/** A real control plane on loopback, with RBAC. It has no kubelet, so no Pod runs. */
public final class ApiServer implements AutoCloseable {
    private final Servers servers = new Servers();
    private final Shell shell;

    private ApiServer(Shell shell) {
        this.shell =
                shell.with("KUBECONFIG", shell.folder().resolve("kubeconfig").toAbsolutePath());
    }

    /** Returns when the server is ready and the aggregated roles, such as edit, have their rules. */
    public static ApiServer start(Path scratch) throws IOException {
        return start(Shell.in(Files.createDirectories(scratch)));
    }

    static ApiServer start(Shell shell) throws IOException {
        ApiServer server = new ApiServer(shell);
        try {
            server.boot();
            return server;
        } catch (IOException | RuntimeException | AssertionError failure) {
            server.close();
            throw failure;
        }
    }

    private void boot() throws IOException {
        int[] ports = freePorts();
        String token = UUID.randomUUID().toString();
        shell.ok("openssl", "genrsa", "-out", "accounts.key", "2048");
        Files.writeString(shell.folder().resolve("tokens.csv"), token + ",admin,1,system:masters\n");
        Files.writeString(kubeconfig(), """
                apiVersion: v1
                kind: Config
                clusters: [{name: test, cluster: {server: "https://127.0.0.1:%d", certificate-authority: certs/apiserver.crt}}]
                users: [{name: admin, user: {token: "%s"}}]
                contexts: [{name: test, context: {cluster: test, user: admin}}]
                current-context: test
                """.formatted(ports[2], token));
        servers.start(shell, "etcd", """
                etcd --data-dir etcd --listen-client-urls http://127.0.0.1:%1$d
                --advertise-client-urls http://127.0.0.1:%1$d --listen-peer-urls http://127.0.0.1:%2$d
                """.formatted(ports[0], ports[1]));
        servers.start(shell, "apiserver", """
                kube-apiserver --etcd-servers http://127.0.0.1:%d --secure-port %d --bind-address 127.0.0.1
                --advertise-address 127.0.0.1 --endpoint-reconciler-type none --cert-dir certs
                --token-auth-file tokens.csv --authorization-mode RBAC --service-cluster-ip-range 10.0.0.0/24
                --service-account-key-file accounts.key --service-account-signing-key-file accounts.key
                --service-account-issuer https://127.0.0.1
                """.formatted(ports[0], ports[2]));
        await(
                "the API server is ready",
                () -> kubectl("", "get", "--raw", "/readyz").exit() == 0);
        servers.start(shell, "controllers", """
                kube-controller-manager --kubeconfig kubeconfig --secure-port 0 --leader-elect=false
                --controllers garbagecollector,namespace,clusterrole-aggregation
                """);
        // admin gathers edit, which gathers view. Only view has namespaces.
        await(
                "the roles are aggregated",
                () -> kubectl("", "get", "clusterrole", "admin", "-o", "jsonpath={.rules}")
                        .out()
                        .contains("\"namespaces\""));
    }

    private static int[] freePorts() throws IOException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (ServerSocket client = new ServerSocket(0, 1, loopback);
                ServerSocket peer = new ServerSocket(0, 1, loopback);
                ServerSocket api = new ServerSocket(0, 1, loopback)) {
            return new int[] {client.getLocalPort(), peer.getLocalPort(), api.getLocalPort()};
        }
    }

    /** An administrator's, who may act as anyone with {@code --as}. */
    public Path kubeconfig() {
        return shell.folder().resolve("kubeconfig").toAbsolutePath();
    }

    public Output kubectl(String stdin, String... args) {
        List<String> command = new ArrayList<>(List.of("kubectl", "--cache-dir", "kubectl-cache"));
        command.addAll(List.of(args));
        return shell.pipe(stdin, command.toArray(String[]::new));
    }

    /** Serves a custom kind that takes any fields. */
    void define(String group, String version, String kind, String scope) {
        String plural = kind.toLowerCase(Locale.ROOT).replaceFirst("y$", "ie") + "s";
        Shell.succeeded(kubectl("""
                apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                metadata: {name: %4$s.%1$s}
                spec:
                  group: %1$s
                  scope: %5$s
                  names: {kind: %3$s, plural: %4$s}
                  versions:
                  - name: %2$s
                    served: true
                    storage: true
                    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
                """.formatted(group, version, kind, plural, scope), "create", "-f", "-"));
        await(kind + " is served", () -> kubectl("", "get", plural).exit() == 0);
    }

    /** Polls until the condition holds, and fails with the servers' logs if it never does. */
    public void await(String what, BooleanSupplier condition) {
        servers.await(what, condition);
    }

    @Override
    public void close() {
        servers.close();
    }
}
