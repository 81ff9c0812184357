package dev.pregen.render;

import dev.pregen.cluster.Lookups;
import dev.pregen.cluster.OfflineCluster;
import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.ResourceId;
import dev.pregen.secrets.SecretWrapper;
import java.util.ArrayList;
import java.util.List;

/** Reports what would keep an ExternalSecret or a SealedSecret from standing in for its Secret. */
final class WrapperChecks {
    private WrapperChecks() {}

    /** A cloned ExternalSecret finds its store, generators and templates only in its own namespace. */
    static void check(List<RenderedTarget> targets, OfflineCluster cluster, Claims claims, RunLog log) {
        for (RenderedTarget target : targets) {
            ResourceId source = target.origin().source();
            SecretWrapper wrapper = target.origin().wrapper();
            if (wrapper == null) {
                continue;
            }
            for (ResourceId need : wrapper.needs(target.id().namespace())) {
                if (cluster.source(need).isEmpty() && !claims.has(need)) {
                    log.add(target.blame(Diagnostic.of(
                            TargetCode.WRAPPER_LACKS_STORE,
                            target.origin().at(),
                            "the ExternalSecret behind " + source + " needs " + need.kind() + " " + need.name()
                                    + ", which namespace " + Sensitive.mark(need.namespace()) + " lacks",
                            (need.kind().equals("SecretStore") ? "use a ClusterSecretStore, or generate" : "generate")
                                    + " that " + need.kind() + " too; if the cluster has it, pass it as context")));
                }
            }
        }
    }

    /** Warns of each Secret that a rule's lists lack. */
    static void warnOfUnlisted(RuleResult result, OfflineCluster cluster, RunLog log) {
        for (SecretWrapper wrapper : unlisted(result, cluster)) {
            log.add(result.blame(Diagnostic.of(
                            TargetCode.LIST_LACKS_SECRET,
                            result.rule().at(),
                            "a list of Secrets lacks " + wrapper.secret() + ", which exists only as "
                                    + wrapper.resource(),
                            "the result may differ from a cluster's; clone, cloneList and CEL's resource.List do find it")
                    .scopedTo(Allowance.nameOf(wrapper.secret()))));
        }
    }

    /** A policy that lists Secrets to read them cannot see those that only a controller can produce. */
    private static List<SecretWrapper> unlisted(RuleResult result, OfflineCluster cluster) {
        List<SecretWrapper> unlisted = new ArrayList<>(0);
        for (Lookups.Read read : result.reads()) {
            if (read.type().equals(GroupKind.SECRET)
                    && read.name().isEmpty()
                    && read.found()
                            == cluster.list(read.type(), read.namespace(), read.selector())
                                    .resources()
                                    .size()) {
                unlisted.addAll(cluster.wrappers(read.namespace(), read.selector()));
            }
        }
        return unlisted;
    }
}
