package dev.pregen.cluster.validation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.formats.GoBase64;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;

/** The rules of ConfigMaps and Secrets. */
final class DataRules {
    private static final int LARGEST = 1024 * 1024;

    private DataRules() {}

    static void configMap(Field configMap) {
        Field binary = configMap.get("binaryData");
        long size = 0;
        for (Field entry : configMap.get("data").entries()) {
            MetadataRules.key(entry, Syntax.DATA_KEY);
            if (binary.node().mapping().has(entry.key())) {
                entry.refuseKey("a key is in data or in binaryData, not in both");
            }
            size += size(entry, false);
        }
        for (Field entry : binary.entries()) {
            MetadataRules.key(entry, Syntax.DATA_KEY);
            size += size(entry, true);
        }
        limit(configMap, size);
    }

    static void secret(Field secret) {
        Field plain = secret.get("stringData");
        long size = 0;
        for (Field entry : secret.get("data").entries()) {
            MetadataRules.key(entry, Syntax.DATA_KEY);
            size += plain.node().mapping().has(entry.key()) ? 0 : size(entry, true);
        }
        for (Field entry : plain.entries()) {
            MetadataRules.key(entry, Syntax.DATA_KEY);
            size += size(entry, false);
        }
        limit(secret, size);
        contents(secret, secret.get("type").text());
    }

    private static void contents(Field secret, String type) {
        switch (type) {
            case "kubernetes.io/service-account-token" ->
                secret.get("metadata")
                        .get("annotations")
                        .get("kubernetes.io/service-account.name")
                        .require("a Secret of type " + type + " names its ServiceAccount there");
            case "kubernetes.io/dockercfg" -> dockerConfig(secret, ".dockercfg");
            case "kubernetes.io/dockerconfigjson" -> dockerConfig(secret, ".dockerconfigjson");
            case "kubernetes.io/basic-auth" -> {
                if (!has(secret, "username") && !has(secret, "password")) {
                    lacks(secret, "username or password");
                }
            }
            case "kubernetes.io/ssh-auth" -> {
                if (!has(secret, "ssh-privatekey")
                        || value(secret, "ssh-privatekey").isEmpty()) {
                    lacks(secret, "ssh-privatekey");
                }
            }
            case "kubernetes.io/tls" -> {
                for (String key : new String[] {"tls.crt", "tls.key"}) {
                    if (!has(secret, key)) {
                        lacks(secret, key);
                    }
                }
            }
            default -> {}
        }
    }

    private static void dockerConfig(Field secret, String key) {
        if (!has(secret, key)) {
            lacks(secret, key);
            return;
        }
        Field value = value(secret, key);
        String text =
                secret.get("stringData").has(key) ? value.text() : new String(GoBase64.decode(value.text()), UTF_8);
        if (value.node().list().isEmpty() && !isJsonObject(text)) {
            value.refuse("has no JSON object under " + key, "write it as {\"auths\": {...}}");
        }
    }

    private static boolean isJsonObject(String text) {
        return Json.tryParse(text)
                .filter(parsed -> parsed instanceof Mapping || parsed instanceof Null)
                .isPresent();
    }

    private static boolean has(Field secret, String key) {
        return secret.get("stringData").has(key) || secret.get("data").has(key);
    }

    private static Field value(Field secret, String key) {
        return secret.get(secret.get("stringData").has(key) ? "stringData" : "data")
                .entry(key);
    }

    private static void lacks(Field secret, String key) {
        secret.get("type")
                .refuse(
                        "has no " + key + ", which its type needs",
                        "add that key to data or stringData, or use the type Opaque");
    }

    /** In bytes, and never too many. */
    private static long size(Field value, boolean encoded) {
        if (!(value.node() instanceof Text text) || value.isUndecided()) {
            return 0;
        }
        String written = text.value();
        if (written.length() < LARGEST / 1024) {
            return encoded ? written.length() / 2 : written.length();
        }
        return (encoded ? GoBase64.decode(written) : written.getBytes(UTF_8)).length;
    }

    private static void limit(Field object, long size) {
        if (size > LARGEST) {
            object.get("data").refuse("holds more than 1 MiB", "split it up");
        }
    }
}
