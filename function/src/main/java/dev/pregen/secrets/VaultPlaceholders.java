package dev.pregen.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The placeholders that argocd-vault-plugin fills in, in one object. {@code <path:PATH#KEY>} is one anywhere, and
 * {@code <KEY>} where an annotation gives the path. A Secret may hold them in base64.
 */
public record VaultPlaceholders(boolean on, boolean hasPath, boolean secret) {
    public static final VaultPlaceholders NONE = new VaultPlaceholders(false, false, false);

    private static final String PREFIX = "avp.kubernetes.io/";

    private static final CharMatcher BASE64 =
            CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('A', 'Z')).or(CharMatcher.anyOf("0123456789+/="));

    /** A longer value is not worth decoding for each clone: it is valid as it stands, and is more than placeholders. */
    private static final int LONGEST_ENCODED = 4096;

    /** Keys or paths with their modifiers. The plugin would take an element of XML for a placeholder too. */
    private static final Pattern ONLY_KEYS =
            Pattern.compile("(?:\\s*+<\\s*+[\\w./:#@+-]++\\s*+(?:\\|[^<>\"'=]*+)?>)++\\s*+");

    /** What Go reads as true. */
    private static final List<String> TRUE = List.of("1", "t", "T", "true", "True", "TRUE");

    public static VaultPlaceholders of(Mapping object) {
        Mapping annotations = object.mapping("metadata", "annotations");
        return new VaultPlaceholders(
                !TRUE.contains(annotations.text(PREFIX + "ignore")),
                annotations.has(PREFIX + "path"),
                object.text("kind").equals("Secret"));
    }

    /** Whether the plugin would change a value. */
    public boolean isIn(String value) {
        String text = read(value);
        return without(text).length() < text.length();
    }

    /** Whether a value is nothing but placeholders. Any text beside them may be secret. */
    public boolean isAllOf(String value) {
        return isIn(value)
                && without(read(value)).isBlank()
                && ONLY_KEYS.matcher(read(value)).matches();
    }

    /** Whether there is one at any depth. */
    public boolean isIn(Node tree) {
        return isIn(tree.text())
                || tree.list().stream().anyMatch(this::isIn)
                || tree.mapping().children().stream().anyMatch(this::isIn);
    }

    /** The text with a valid word in the place of each placeholder. */
    public String filled(String text) {
        return replaced(text, "x");
    }

    private String without(String text) {
        return replaced(text, "");
    }

    /** A placeholder ends at the first {@code >} of its line. */
    private String replaced(String text, String word) {
        if (!on || text.indexOf('<') < 0) {
            return text;
        }
        StringBuilder result = new StringBuilder();
        int copied = 0;
        int open = -1;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '<' && (hasPath || text.startsWith("<path:", i))) {
                open = i;
            } else if (c == '>' || c == '\n') {
                if (c == '>' && open >= 0 && (hasPath || text.substring(open, i).contains("#"))) {
                    result.append(text, copied, open).append(word);
                    copied = i + 1;
                }
                open = -1;
            }
        }
        return result.append(text, copied, text.length()).toString();
    }

    private String read(String value) {
        if (!on
                || !secret
                || value.length() % 4 != 0
                || value.length() > LONGEST_ENCODED
                || !BASE64.matchesAllOf(value)) {
            return value;
        }
        try {
            // The bytes of a key hold a < and a > by chance, but are no UTF-8.
            String decoded = new String(Base64.getDecoder().decode(value), UTF_8);
            return decoded.indexOf('\uFFFD') < 0 ? decoded : value;
        } catch (IllegalArgumentException notBase64) {
            return value;
        }
    }
}
