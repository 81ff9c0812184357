package dev.pregen.config;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a run is asked to do: any form of functionConfig, brought to one shape. Paths are as they were written.
 *
 * @param name the set, which owns what the run generates
 * @param charts the entries of the three lists that are not just a path
 * @param sources the folders of other sources, by their {@link SourceKeys}
 * @param fleet the destinations of all its clusters
 * @param cluster the cluster that this is for, or ""
 * @param clusters this set as each of its clusters has it, with the shared lists and options
 */
public record PolicySet(
        String name,
        List<Resource> inline,
        List<Text> policies,
        List<Text> resources,
        List<Text> context,
        List<ChartEntry> charts,
        Options options,
        List<Requirement> require,
        Exclusions exclude,
        FluxVariables variables,
        Map<String, Text> sources,
        Optional<ArgoDestination> destination,
        List<ArgoDestination> fleet,
        Optional<Text> out,
        String cluster,
        List<PolicySet> clusters) {
    public static final String GROUP = "pregen.dev";

    public static final String API_VERSION = GROUP + "/v1";

    /** Where a policy that is itself the configuration has its entries of option allow. */
    static final String ALLOW_ANNOTATION = GROUP + "/allow";

    public static final GroupKind TYPE = new GroupKind(GROUP, "PolicySet");
    public static final String DEFAULT_NAME = "default";

    /** The file that a command without paths looks for. */
    public static final String FILE_NAME = "pregen.yaml";

    /** No configuration at all. */
    public static final PolicySet NONE =
            new PolicySet(DEFAULT_NAME, List.of(), List.of(), List.of(), List.of(), Options.NONE);

    /** A set of nothing but policies, paths and options. */
    public PolicySet(
            String name,
            List<Resource> inline,
            List<Text> policies,
            List<Text> resources,
            List<Text> context,
            Options options) {
        this(
                name,
                inline,
                policies,
                resources,
                context,
                List.of(),
                options,
                List.of(),
                Exclusions.NONE,
                FluxVariables.NONE,
                Map.of(),
                Optional.empty(),
                List.of(),
                Optional.empty(),
                "",
                List.of());
    }

    /**
     * Reads a PolicySet, a policy, a ConfigMap of options, or nothing.
     *
     * @throws Problem if it is none of them, or has a mistake
     */
    public static PolicySet of(Node config) {
        return PolicySetReader.read(config);
    }

    /** Any version counts, so that one which this release does not read is refused and not passed over. */
    public static boolean isPolicySet(Resource resource) {
        return resource.type().equals(TYPE);
    }

    /** The set for each cluster, or for just the chosen one. A set without clusters stands for one. */
    public List<PolicySet> each(String chosen) {
        if (chosen.isEmpty()) {
            return clusters.isEmpty() ? List.of(this) : clusters;
        }
        for (PolicySet set : clusters) {
            if (set.cluster.equals(chosen)) {
                return List.of(set);
            }
        }
        throw new Problem(
                InputCode.INVALID_CONFIG,
                Position.NONE,
                "there is no cluster " + Node.of(chosen),
                clusters.isEmpty()
                        ? "list it under clusters in a PolicySet, or choose no cluster"
                        : Spelling.hint(chosen, clusterNames()));
    }

    /** The set for the chosen cluster. Throws a {@link Problem} if there are several and none is chosen. */
    public PolicySet one(String chosen) {
        List<PolicySet> sets = each(chosen);
        if (sets.size() > 1) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    Position.NONE,
                    "this needs one cluster, and PolicySet " + name + " has " + sets.size(),
                    "choose one with --cluster (option cluster): " + String.join(", ", clusterNames()));
        }
        return sets.get(0);
    }

    private List<String> clusterNames() {
        List<String> names = new ArrayList<>();
        for (PolicySet set : clusters) {
            names.add(set.cluster);
        }
        return names;
    }

    /** Whether the configuration was absent or empty. */
    @SuppressWarnings("ReferenceEquality") // A record's own equals is linked at run time, which costs start-up time.
    public boolean isNone() {
        return this == NONE;
    }
}
