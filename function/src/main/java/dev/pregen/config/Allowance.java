package dev.pregen.config;

import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.ResourceRef;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Wildcard;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * An entry of option allow: {@code CODE}, or {@code CODE:SUBJECT}.
 *
 * @param subject a pattern for one of the {@link #names} of a message, or "" for all messages with the code
 */
public record Allowance(String code, String subject) {
    /** The cause of these is in the rule, whatever the trigger. An entry for the trigger would hide another rule's fault. */
    private static final Set<Code> FAULTS_OF_A_RULE = Set.of(
            TargetCode.UNKNOWN_TARGET_FIELD,
            TargetCode.UNKNOWN_TARGET_KIND,
            TargetCode.UNKNOWN_TARGET_VERSION,
            TargetCode.PLAINTEXT_SECRET,
            MutationCode.MUTATE_NOT_RUN,
            MutationCode.MUTATE_EXISTING,
            MutationCode.MUTATE_UNKNOWN_FIELD,
            MutationCode.MUTATE_TARGETS_OFF,
            MutationCode.MUTATE_REPEATS);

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

    /** The entry that accepts a message, and as few others as can be. */
    public static Allowance narrowest(Diagnostic message) {
        return of(message, names(message).stream().findFirst().orElse(""));
    }

    /** What an entry calls an object: {@code Kind/[namespace/]name}. */
    public static String nameOf(ResourceId object) {
        return object.kind() + "/" + (object.namespace().isEmpty() ? "" : object.namespace() + "/") + object.name();
    }

    /** The names of a message, the narrowest first: its scope, its trigger and its rule, and its file. */
    static List<String> names(Diagnostic message) {
        ResourceRef ref = message.trigger();
        String trigger = ref == null ? "" : nameOf(ResourceId.of(ref));
        // A subject that is an object reads as in "PolicyException kyverno/bank".
        String rule = message.subject().replace(' ', '/');
        boolean ofRule = FAULTS_OF_A_RULE.contains(message.code());
        List<String> names = new ArrayList<>(List.of(
                plain(message.scope()),
                ofRule ? rule : trigger,
                ofRule ? trigger : rule,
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
