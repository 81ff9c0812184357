package dev.pregen.config;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.ResourceRef;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Wildcard;
import java.util.ArrayList;
import java.util.List;

/**
 * An entry of option allow: {@code CODE}, or {@code CODE:SUBJECT}.
 *
 * @param subject a pattern for one of the {@link #names} of a message, or "" for all messages with the code
 */
public record Allowance(String code, String subject) {
    /** The id of a namespaced rule has a colon too, so the first one counts. */
    static Allowance of(String entry) {
        int colon = entry.indexOf(':');
        return colon < 0
                ? new Allowance(entry, "")
                : new Allowance(
                        entry.substring(0, colon), entry.substring(colon + 1).strip());
    }

    /** The entry that accepts a message under one of its names. A list cannot hold a comma, which becomes a wildcard. */
    static Allowance of(Diagnostic message, String name) {
        return new Allowance(message.code().id(), name.replaceAll("[,\\p{Cntrl}]|^ | $", "?"));
    }

    /** What an entry calls an object: {@code Kind/[namespace/]name}. */
    public static String nameOf(ResourceId object) {
        return object.kind() + "/" + (object.namespace().isEmpty() ? "" : object.namespace() + "/") + object.name();
    }

    /** The names of a message, the narrowest first: its scope, its trigger, its rule and its file. */
    static List<String> names(Diagnostic message) {
        ResourceRef trigger = message.trigger();
        List<String> names = new ArrayList<>(List.of(
                plain(message.scope()),
                trigger == null ? "" : nameOf(ResourceId.of(trigger)),
                message.subject(),
                plain(message.at().file())));
        names.removeIf(String::isEmpty);
        return names;
    }

    /** A path reads the same from any folder below the PolicySet's. */
    private static String plain(String path) {
        return path.replaceFirst("^(\\.\\.?/)+(?=.)", "");
    }

    boolean fits(Diagnostic message) {
        return code.equals(message.code().id())
                && (subject.isEmpty()
                        || names(message).stream().anyMatch(name -> Wildcard.matches(plain(subject), name)));
    }

    @Override
    public String toString() {
        return subject.isEmpty() ? code : code + ":" + subject;
    }
}
