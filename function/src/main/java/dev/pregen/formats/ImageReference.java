package dev.pregen.formats;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** The parts of a container image's name, as written. An absent part is "". */
public record ImageReference(String registry, String path, String tag, String digest) {
    private static final int LONGEST_PATH = 255;
    private static final String LABEL = "[a-zA-Z0-9](?:[a-zA-Z0-9-]*[a-zA-Z0-9])?";
    private static final String COMPONENT = "[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*";
    private static final Pattern REGISTRY =
            Pattern.compile("(?:" + LABEL + "(?:\\." + LABEL + ")*|\\[[a-fA-F0-9:]+\\])(?::[0-9]+)?");
    private static final Pattern REST = Pattern.compile("(" + COMPONENT + "(?:/" + COMPONENT
            + ")*)(?::(\\w[\\w.-]{0,127}))?" + "(?:@(sha256:[a-f0-9]{64}|sha384:[a-f0-9]{96}|sha512:[a-f0-9]{128}))?");

    public static Optional<ImageReference> parse(String text) {
        int slash = text.indexOf('/');
        String registry = slash > 0 && isHost(text.substring(0, slash)) ? text.substring(0, slash) : "";
        Matcher rest = REST.matcher(registry.isEmpty() ? text : text.substring(slash + 1));
        if (!(registry.isEmpty() || REGISTRY.matches(registry))
                || !rest.matches()
                || rest.group(1).length() > LONGEST_PATH) {
            return Optional.empty();
        }
        return Optional.of(new ImageReference(
                registry, rest.group(1), Objects.toString(rest.group(2), ""), Objects.toString(rest.group(3), "")));
    }

    private static boolean isHost(String first) {
        return first.contains(".")
                || first.contains(":")
                || first.equals("localhost")
                || !first.equals(first.toLowerCase(Locale.ROOT));
    }

    /** With the defaults of a stock Kyverno: Docker Hub, and the tag "latest" unless there is a digest. */
    public ImageReference withDefaults() {
        return new ImageReference(
                registry.isEmpty() ? "docker.io" : registry,
                path,
                tag.isEmpty() && digest.isEmpty() ? "latest" : tag,
                digest);
    }

    /** The full name. A digest takes the place of the tag. */
    public String reference() {
        return (registry.isEmpty() ? "" : registry + "/")
                + path
                + (!digest.isEmpty() ? "@" + digest : tag.isEmpty() ? "" : ":" + tag);
    }
}
