package dev.pregen.classic.match;

import dev.pregen.classic.variables.CompileContext;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.KindPattern;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Node;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Compares the kinds of a match with those that are built in, or have a CRD or an object among the inputs. */
final class KindChecks {
    private KindChecks() {}

    /** The known kinds that an entry names, whatever its version. */
    static List<GroupKind> named(KindPattern pattern, Kinds kinds) {
        return kinds.all().stream()
                .filter(type -> Wildcard.matches(pattern.kind(), type.kind())
                        && Wildcard.matches(pattern.group(), type.group()))
                .toList();
    }

    /** Warns of an entry that names no known kind, if it looks like a slip. Any other may be a custom kind. */
    static void warnOfSlip(Node written, CompileContext context) {
        KindPattern pattern = KindPattern.parse(written.text());
        Kinds kinds = context.kinds();
        Optional<String> asSubresource = spelling(pattern.subresource(), pattern.kind(), kinds);
        if (asSubresource.isPresent()) {
            context.log()
                    .add(
                            PolicyCode.NEVER_MATCHES,
                            written.at(),
                            "Kyverno reads " + written + " as a kind and a subresource",
                            "write " + asSubresource.get());
            return;
        }
        List<String> siblings = kinds.all().stream()
                .filter(type -> Wildcard.matches(pattern.group(), type.group()))
                .map(GroupKind::kind)
                .toList();
        // The group of a CRD has a dot, so a known kind in a group without one is in the wrong group.
        Optional<String> regrouped =
                pattern.group().contains(".") ? Optional.empty() : spelling(pattern.kind(), pattern.group(), kinds);
        regrouped
                .map(right -> "write " + right)
                .or(() -> Spelling.nearest(pattern.kind(), siblings)
                        .map(near ->
                                "did you mean \"" + near + "\"? If it is a custom kind, pass its CRD with --context"))
                .ifPresent(hint ->
                        context.log().add(PolicyCode.NEVER_MATCHES, written.at(), "unknown kind " + written, hint));
    }

    /** How to write a known kind with its group. If several groups have the kind, the given one comes first. */
    private static Optional<String> spelling(String kind, String group, Kinds kinds) {
        return kinds.all().stream()
                .filter(type -> type.kind().equals(kind))
                .min(Comparator.comparing((GroupKind type) -> !type.group().equals(group))
                        .thenComparing(GroupKind::group))
                .map(type -> (type.group().isEmpty() ? "v1/" : type.group() + "/*/") + kind);
    }
}
