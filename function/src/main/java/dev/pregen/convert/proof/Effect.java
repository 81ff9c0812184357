package dev.pregen.convert.proof;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.RuleResult;
import dev.pregen.report.Phrases;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Outcome;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What a rule does for one trigger, in terms that are the same in both dialects. */
record Effect(RuleResult result) {
    /** A rule that applies and gives no object counts as one that skips: nothing in a cluster tells the two apart. */
    enum Kind {
        NOTHING,
        OBJECTS,
        MISSING_SOURCE,
        FAILURE
    }

    Kind kind() {
        if (!result.problems().isEmpty()) {
            return Kind.FAILURE;
        } else if (!missing().isEmpty()) {
            return Kind.MISSING_SOURCE;
        }
        return result.manifests().isEmpty() ? Kind.NOTHING : Kind.OBJECTS;
    }

    /** Whether only a cluster could say what the rule does. */
    boolean isUnknown() {
        return result.problems().stream()
                .map(Diagnostic::code)
                .anyMatch(code -> code == PolicyCode.NEEDS_CLUSTER || code == PolicyCode.ENCRYPTED_VALUE);
    }

    /** The place in the policy that decided. */
    Position at() {
        if (!result.problems().isEmpty() && result.problems().get(0).at().known()) {
            return result.problems().get(0).at();
        }
        return result.outcome() instanceof Outcome.Skipped skipped
                        && skipped.at().known()
                ? skipped.at()
                : result.rule().at();
    }

    /** How the conversion's effect differs from this one. It names fields, and never their values. */
    Optional<String> differenceFrom(Effect converted) {
        if (kind() != converted.kind() || (kind() != Kind.FAILURE && !missing().equals(converted.missing()))) {
            return Optional.of("the rule " + this + ", and its conversion " + converted);
        } else if (kind() == Kind.FAILURE) {
            return Optional.empty();
        }
        boolean sensitive = result.sensitive() || converted.result.sensitive();
        return difference(result.manifests(), converted.result.manifests())
                .map(text -> sensitive ? Sensitive.hide(text) : Sensitive.reveal(text));
    }

    /** The first difference between two sets of targets, with {@link Sensitive} marks. The name of their rule is none. */
    static Optional<String> difference(List<RenderedTarget> before, List<RenderedTarget> after) {
        Map<ResourceId, List<Node>> old = trees(before);
        Map<ResourceId, List<Node>> now = trees(after);
        Set<ResourceId> ids = new TreeSet<>(old.keySet());
        ids.addAll(now.keySet());
        for (ResourceId id : ids) {
            List<Node> wanted = old.get(id);
            List<Node> got = now.get(id);
            String name = Sensitive.mark(id.toString());
            if (wanted == null || got == null) {
                return Optional.of("only " + (got == null ? "the rule" : "its conversion") + " gives " + name);
            } else if (!wanted.equals(got)) {
                String field = path(wanted.get(0), got.get(0));
                return Optional.of(
                        name + " differs" + (field.isEmpty() ? "" : " in " + Sensitive.mark(field.substring(1))));
            }
        }
        return Optional.empty();
    }

    /** A rule may give one id several times, which is a conflict unless the objects are equal. */
    private static Map<ResourceId, List<Node>> trees(List<RenderedTarget> targets) {
        Map<ResourceId, List<Node>> trees = targets.stream()
                .collect(Collectors.groupingBy(
                        RenderedTarget::id,
                        TreeMap::new,
                        Collectors.mapping(Effect::withoutRule, Collectors.toList())));
        trees.replaceAll((id, all) -> all.stream().distinct().toList());
        return trees;
    }

    private static Node withoutRule(RenderedTarget target) {
        Mapping tree = target.tree();
        Mapping metadata = tree.mapping("metadata");
        return tree.with(
                "metadata",
                metadata.with("annotations", metadata.mapping("annotations").without(Marks.RULE)));
    }

    private static String path(Node one, Node other) {
        if (one instanceof Mapping left && other instanceof Mapping right) {
            Set<String> keys = new TreeSet<>(left.keys());
            keys.addAll(right.keys());
            for (String key : keys) {
                if (!Objects.equals(left.get(key), right.get(key))) {
                    return "." + key + path(left.find(key), right.find(key));
                }
            }
        } else if (one instanceof Sequence left && other instanceof Sequence right) {
            for (int i = 0; i < Math.min(left.items().size(), right.items().size()); i++) {
                if (!left.items().get(i).equals(right.items().get(i))) {
                    return "[" + i + "]"
                            + path(left.items().get(i), right.items().get(i));
                }
            }
        }
        return "";
    }

    private Set<ResourceId> missing() {
        return result.sources().stream()
                .filter(source -> !source.found())
                .map(RuleResult.SourceRequest::id)
                .collect(Collectors.toSet());
    }

    @Override
    public String toString() {
        return switch (kind()) {
            case NOTHING -> "gives nothing";
            case OBJECTS -> "gives " + Phrases.count(result.manifests().size(), "object");
            case MISSING_SOURCE -> "lacks " + Phrases.count(missing().size(), "clone source");
            case FAILURE -> "fails (" + result.show(result.problems().get(0).message()) + ")";
        };
    }
}
