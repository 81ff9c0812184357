package dev.pregen.krm;

import java.util.Locale;

/** An entry in a match block's list of kinds, or the kind of a resource filter. Each part is a wildcard. */
public record KindPattern(String group, String version, String kind, String subresource) {
    /** Reads {@code Kind}, {@code version/Kind}, {@code group/version/Kind}, each with an optional subresource. */
    public static KindPattern parse(String text) {
        int last = text.lastIndexOf('/') + 1;
        String[] parts = (text.substring(0, last) + text.substring(last).replace('.', '/')).split("/", -1);
        return switch (parts.length) {
            case 1 -> new KindPattern("*", "*", parts[0], "");
            case 2 -> {
                boolean anyKind = parts[0].equals("*") && parts[1].equals(parts[1].toLowerCase(Locale.ROOT));
                yield !anyKind && isVersion(parts[0])
                        ? new KindPattern("*", parts[0], parts[1], "")
                        : new KindPattern("*", "*", parts[0], parts[1]);
            }
            case 3 ->
                isVersion(parts[0])
                        ? new KindPattern("*", parts[0], parts[1], parts[2])
                        : new KindPattern(parts[0], parts[1], parts[2], "");
            case 4 -> new KindPattern(parts[0], parts[1], parts[2], parts[3]);
            default -> new KindPattern("", "", "", "");
        };
    }

    private static boolean isVersion(String part) {
        return part.equals("*") || part.equals("v1") || part.matches("v\\d((alpha|beta)\\d)?");
    }

    /** Whether it can match an object itself, and not only a subresource. */
    public boolean matchesObjects() {
        return Wildcard.matches(subresource, "");
    }

    public boolean matches(String apiVersion, GroupKind type) {
        return Wildcard.matches(kind, type.kind())
                && matchesObjects()
                && Wildcard.matches(group, type.group())
                && (version.equals("*") || Wildcard.matches(version, GroupKind.version(apiVersion)));
    }
}
