package dev.pregen.gitops.argocd;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoBase64;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.secrets.Ciphertext;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Scalars;
import java.util.Optional;

/** A cluster that Argo CD knows. The labels and annotations are those of its Secret. */
public record ArgoCluster(String name, String server, String project, Mapping labels, Mapping annotations) {
    public static final String SECRET_TYPE = "argocd.argoproj.io/secret-type";

    /** The cluster that Argo CD runs in, which needs no Secret. */
    public static final ArgoCluster LOCAL =
            new ArgoCluster("in-cluster", "https://kubernetes.default.svc", "", Mapping.empty(), Mapping.empty());

    public static boolean isSecret(Resource resource) {
        return resource.isSecret()
                && resource.body().text("metadata", "labels", SECRET_TYPE).equals("cluster");
    }

    /** Nothing if the name or the server is absent or encrypted. An encrypted project stays so. Credentials are not read. */
    public static Optional<ArgoCluster> of(Resource secret) {
        String name = field(secret, "name");
        String server = field(secret, "server");
        if (name.isEmpty() || server.isEmpty() || Ciphertext.is(name) || Ciphertext.is(server)) {
            return Optional.empty();
        }
        Mapping metadata = HostKeys.strip(Metadata.asSpelt(secret.body().mapping("metadata")));
        return Optional.of(new ArgoCluster(
                name, server, field(secret, "project"), metadata.mapping("labels"), metadata.mapping("annotations")));
    }

    private static String field(Resource secret, String key) {
        if (secret.body().isSet("stringData", key)) {
            return Scalars.spelling(secret.body().find("stringData", key));
        }
        String encoded = secret.body().text("data", key);
        try {
            return Ciphertext.is(encoded) ? encoded : new String(GoBase64.decode(encoded), UTF_8);
        } catch (FormatException notBase64) {
            return "";
        }
    }
}
