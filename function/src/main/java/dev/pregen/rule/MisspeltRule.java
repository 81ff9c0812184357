package dev.pregen.rule;

import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.KindPattern;
import dev.pregen.krm.Kinds;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A name in a mutate rule's match that nothing defines. This reports the objects whose kind or plural it nearly is,
 * such as a Namespace for the kind {@code Namespaces}, since the rule was meant for them.
 *
 * @param plural whether the name should be a plural, as in a MutatingPolicy
 */
public record MisspeltRule(String id, Node name, boolean plural, Kinds kinds) implements MutateRule {
    /** A rule for each of the names that no known kind has. */
    public static List<MutateRule> forUnknown(String id, Stream<Node> names, boolean plural, Kinds kinds) {
        return names.map(name -> new MisspeltRule(id, name, plural, kinds))
                .filter(rule -> kinds.all().stream()
                        .noneMatch(type -> rule.spelling(type).equals(rule.word())))
                .map(MutateRule.class::cast)
                .toList();
    }

    private String word() {
        return plural ? name.text() : KindPattern.parse(name.text()).kind();
    }

    private String spelling(GroupKind type) {
        return plural ? kinds.plural(type) : type.kind();
    }

    @Override
    public Position at() {
        return name.at();
    }

    @Override
    public boolean watches(String apiVersion, GroupKind type) {
        return !word().equals(spelling(type))
                && Stream.of(type.kind(), kinds.plural(type))
                        .anyMatch(right ->
                                Spelling.distance(word().toLowerCase(Locale.ROOT), right.toLowerCase(Locale.ROOT))
                                        <= 1);
    }

    @Override
    public Mapping apply(MutateRequest request) {
        throw new Problem(
                MutationCode.MUTATE_NOT_RUN,
                at(),
                "it matches " + name + ", which is no known " + (plural ? "resource" : "kind"),
                "did you mean \"" + spelling(request.current().resource().type()) + "\"?");
    }
}
