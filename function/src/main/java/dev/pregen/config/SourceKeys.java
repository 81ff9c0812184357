package dev.pregen.config;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Text;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The keys of a PolicySet's {@code sources}: URLs, and Flux sources as {@code Kind/namespace/name}. */
public final class SourceKeys {
    private static final String OBJECT =
            "(GitRepository|OCIRepository|Bucket|ExternalArtifact|HelmRepository)/[^/]+/[^/]+";

    private SourceKeys() {}

    /** Equal for two ways to write one key, such as the HTTPS and SSH addresses of a repository. */
    public static String of(String written) {
        return written.matches(OBJECT)
                ? written
                : written.toLowerCase(Locale.ROOT)
                        .replaceFirst("^([a-z+]+://)?([^/]*@)?([^/:]*)(:\\d+(?=/)|:)?/?", "$3/")
                        .replaceFirst("(\\.git)?/*$", "");
    }

    /** A URL as a message may give it: without a user's name or password. */
    public static String shown(String url) {
        return url.replaceFirst("(https?|oci)://[^/]*@", "$1://").replaceFirst("://([^/:@]*):[^/]*@", "://$1@");
    }

    /** The folders as they are written, by their keys. Throws a {@link Problem} if an entry has a mistake. */
    static Map<String, Text> read(Mapping sources) {
        Map<String, Text> folders = new HashMap<>();
        sources.forEach((key, value) -> {
            if (!(value instanceof Text folder) || !(key.matches(OBJECT) || key.contains(":"))) {
                throw new Problem(
                        InputCode.INVALID_CONFIG,
                        value.at(),
                        "an entry of sources gives a folder for a URL or a Flux source",
                        "write it as https://git.example.com/fleet.git: FOLDER, or as GitRepository/NAMESPACE/NAME: FOLDER");
            }
            folders.put(of(key), folder);
        });
        return folders;
    }
}
