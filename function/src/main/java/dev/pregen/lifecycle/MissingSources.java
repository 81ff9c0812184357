package dev.pregen.lifecycle;

import dev.pregen.cluster.OfflineCluster;
import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Severity;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.regex.Pattern;

/** What to say about a clone source that the inputs lack. */
final class MissingSources {
    private static final int MOST_CANDIDATES = 200;

    private static final String RESTORE =
            "restore the source, or pass it with --context if that was forgotten; if it is gone for good, change the rule";

    private MissingSources() {}

    static Diagnostic neverSeen(RuleResult.SourceRequest source, OfflineCluster cluster) {
        ResourceId id = source.id();
        List<Resource> sameKind =
                cluster.list(id.type(), "", Selector.EVERYTHING).resources();
        String hint = "add it to the inputs, or pass it as context (--context) if it is applied elsewhere";
        for (Resource candidate : sameKind.subList(0, Math.min(sameKind.size(), MOST_CANDIDATES))) {
            if (candidate.namespace().equals(id.namespace())
                    && candidate.name().matches(Pattern.quote(id.name()) + "-[a-z0-9]{10}")) {
                hint = "kustomize has added a hash to " + candidate
                        + ": give its generator options: {disableNameSuffixHash: true}";
                break;
            }
            boolean near = candidate.namespace().equals(id.namespace())
                    ? Spelling.nearest(id.name(), List.of(candidate.name())).isPresent()
                    : candidate.name().equals(id.name());
            if (near) {
                hint = "did you mean " + candidate + "? If not, " + hint;
                break;
            }
        }
        return Diagnostic.of(
                TargetCode.SOURCE_MISSING,
                source.at(),
                "the clone source " + Sensitive.mark(id.toString()) + " is not among the inputs",
                hint);
    }

    static Diagnostic deleted(ResourceId source, Rule rule, Position at, String consequence) {
        return Diagnostic.of(
                        OutputCode.SOURCE_DELETED,
                        at,
                        "the clone source " + Sensitive.mark(source.toString()) + " was deleted: "
                                + (rule.flags().synchronize()
                                        ? "its clones are deleted too"
                                        : "its clones stay, and no new one is made")
                                + consequence,
                        RESTORE)
                .scopedTo(Sensitive.mark(Allowance.nameOf(source)));
    }

    /** For a synchronized rule, where the loss of its clones is accepted or has a warning of its own. */
    static Diagnostic noClone(ResourceId source, Position at) {
        return Diagnostic.of(
                        OutputCode.SOURCE_DELETED,
                        at,
                        "the clone source " + Sensitive.mark(source.toString())
                                + " was deleted, so the rule makes no clone",
                        RESTORE)
                .scopedTo(Sensitive.mark(Allowance.nameOf(source)))
                .as(Severity.NOTICE);
    }
}
