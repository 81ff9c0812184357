package dev.pregen.secrets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pregen.yaml.Node;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** A value that SOPS has encrypted. A cluster has the plain one, so no result may be worked out from this. */
public final class Ciphertext {
    public static final String UNREADABLE = "this reads a value that SOPS has encrypted, and pregen has no key";
    public static final String HINT = "clone the encrypted resource unchanged, or use an ExternalSecret";

    private static final String START = "ENC[AES256_GCM,";

    /** As it is once a Secret's stringData has been folded into its data. */
    private static final String START_IN_BASE64 = "RU5DW0FFUzI1Nl9HQ00s";

    /** Flux decrypts a value of a Secret's data if it has one of these: JSON or binary, dotenv, INI, YAML. */
    private static final List<String> FILE_MARKERS = List.of("\"mac\": \"ENC[", "sops_mac=ENC[", "[sops]", "mac: ENC[");

    /** The MAC alone makes a file longer than this. */
    private static final int SHORTEST_FILE = 200;

    /** Whether a text holds a file. No prefix tells, and every clone of a source asks about the same values. */
    private static final Map<String, Boolean> HOLDS_FILE = Collections.synchronizedMap(new WeakHashMap<>());

    private Ciphertext() {}

    /** Whether the text is an encrypted value, an encrypted file in base64, or the mask that stands for either. */
    public static boolean is(String text) {
        return isValue(text) || FluxMask.is(text) || holdsFile(text);
    }

    private static boolean holdsFile(String text) {
        return text.length() >= SHORTEST_FILE
                && HOLDS_FILE.computeIfAbsent(text, unknown -> !fileIn(unknown).isEmpty());
    }

    static boolean isValue(String text) {
        return text.startsWith(START) || text.startsWith(START_IN_BASE64);
    }

    /** Whether the text is a whole encrypted file in base64, which a secretGenerator makes, and Flux would know it. */
    static boolean isFile(String text) {
        return hasFileMarker(fileIn(text));
    }

    static boolean hasFileMarker(String file) {
        return file.contains(START) && FILE_MARKERS.stream().anyMatch(file::contains);
    }

    /** What the base64 text decodes to, if that holds ciphertext; otherwise "". kustomize breaks base64 into lines. */
    private static String fileIn(String text) {
        if (text.length() < SHORTEST_FILE || !isBase64(text)) {
            return "";
        }
        try {
            String file =
                    new String(Base64.getDecoder().decode(text.replace("\n", "").replace("\r", "")), ISO_8859_1);
            return file.contains(START) ? file : "";
        } catch (IllegalArgumentException badPadding) {
            return "";
        }
    }

    private static boolean isBase64(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!Character.isLetterOrDigit(c) && "+/=\r\n".indexOf(c) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether a value is encrypted, or holds one that is at any depth. */
    public static boolean isIn(Node value) {
        return is(value.text()) || value.children().stream().anyMatch(Ciphertext::isIn);
    }

    /** The encrypted values at any depth, in the order that they are written. */
    static List<String> all(Node value) {
        return is(value.text())
                ? List.of(value.text())
                : value.children().stream().flatMap(node -> all(node).stream()).toList();
    }

    public static boolean isIn(String text) {
        return text.contains(START) || text.contains(START_IN_BASE64) || is(text);
    }
}
