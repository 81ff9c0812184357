package dev.pregen.e2e;

import dev.pregen.cluster.validation.Samples;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** Sends objects to a test's own API server, as they are. kubectl would tidy them, and takes a process for each. */
final class ObjectClient {
    private final HttpClient client;
    private final String address;
    private final String token;

    ObjectClient(ApiServer server) throws IOException, GeneralSecurityException {
        Node config = Yaml.parse(Files.readString(server.kubeconfig()));
        Node cluster = config.list("clusters").get(0).find("cluster");
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream in =
                Files.newInputStream(server.kubeconfig().resolveSibling(cluster.text("certificate-authority")))) {
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry("server" + trusted.size(), certificate);
            }
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        this.client = HttpClient.newBuilder()
                .sslContext(tls)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build();
        this.address = cluster.text("server");
        this.token = config.list("users").get(0).text("user", "token");
    }

    /** Why the server would not create an object, if it would not. */
    Optional<String> tryCreate(Mapping object) {
        return send("POST", collection(object) + "?dryRun=All&fieldValidation=Strict", "application/json", object);
    }

    /** Why the server would not apply an object, if it would not. */
    Optional<String> apply(Mapping object, boolean dryRun) {
        String path = collection(object) + "/" + object.text("metadata", "name") + "?fieldManager=test";
        return send("PATCH", dryRun ? path + "&dryRun=All" : path, "application/apply-patch+yaml", object);
    }

    private static String collection(Mapping object) {
        GroupKind type = Samples.type(object);
        return (type.group().isEmpty() ? "/api/" : "/apis/")
                + object.text("apiVersion")
                + (Samples.KINDS.scope(type) == Kinds.Scope.CLUSTER ? "/" : "/namespaces/default/")
                + Samples.KINDS.plural(type);
    }

    private Optional<String> send(String method, String path, String type, Mapping object) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", type)
                .method(method, HttpRequest.BodyPublishers.ofString(Json.write(object)))
                .build();
        try {
            HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
            String body = response.body();
            return response.statusCode() < 300
                    ? Optional.empty()
                    : Optional.of(body.startsWith("{") ? Json.parse(body).text("message") : body);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new AssertionError(interrupted);
        }
    }
}
