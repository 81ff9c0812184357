package dev.pregen.suite;

import dev.pregen.cluster.TestMocks;
import dev.pregen.config.FluxVariables;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicyKinds;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.input.Inputs;
import dev.pregen.input.Roles;
import dev.pregen.krm.Resource;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a render of one cluster would put around a policy under test.
 *
 * @param cluster its name, or ""
 * @param governed the ids of the policies that the render runs
 * @param modifiers its exceptions, and its policies with nothing but their mutate rules
 */
public record Setting(
        String cluster,
        Set<String> governed,
        Options options,
        FluxVariables variables,
        Optional<Requester> requester,
        List<Resource> modifiers) {
    /** That of a policy which no PolicySet runs. kyverno test has no resource filters. */
    public static final Setting NONE = new Setting(
            "",
            Set.of(),
            Options.NONE.with(Option.RESOURCE_FILTERS, "[]", Position.NONE),
            FluxVariables.NONE,
            Optional.empty(),
            List.of());

    /** The others are about loading inputs and writing output, which a test does not do. */
    private static final Set<Option> HEEDED = Set.of(
            Option.NOW,
            Option.RESCAN_VALUES,
            Option.RESOURCE_FILTERS,
            Option.MUTATE_TARGETS,
            Option.LIVE,
            Option.VALIDATE,
            Option.STRICT,
            Option.ALLOW);

    public static Setting of(PolicySet set, Inputs inputs) {
        Roles roles = new Roles(inputs, TestMocks.NONE, new RunLog());
        Map<Option, String> heeded = new HashMap<>(inputs.options().given());
        heeded.keySet().retainAll(HEEDED);
        Stream<Resource> applied = roles.triggers().stream()
                .filter(resource -> PolicyKinds.isForKyverno(resource) && roles.isInCluster(resource));
        return new Setting(
                set.cluster(),
                roles.policies().stream()
                        .filter(PolicyKinds::generates)
                        .map(Setting::idOf)
                        .collect(Collectors.toSet()),
                new Options(heeded, false, false, inputs.options().variables()),
                set.variables(),
                inputs.requester(),
                modifiers(Stream.concat(roles.policies().stream(), applied)));
    }

    /** The first of each id counts. */
    static List<Resource> modifiers(Stream<Resource> documents) {
        Map<String, Resource> byId = new LinkedHashMap<>();
        documents
                .filter(document -> PolicyKinds.mutates(document) || PolicyKinds.isException(document))
                .forEach(document -> byId.putIfAbsent(idOf(document), withoutOtherRules(document)));
        return List.copyOf(byId.values());
    }

    private static Resource withoutOtherRules(Resource document) {
        Mapping spec = document.body().mapping("spec");
        List<Node> rules =
                spec.list("rules").stream().filter(PolicyKinds::isMutateRule).toList();
        return rules.isEmpty()
                ? document
                : document.with(document.body().with("spec", spec.with("rules", Sequence.of(rules))));
    }

    /** The same for a document whether or not it has been put into the default namespace. */
    static String idOf(Resource document) {
        return document.in(document.namespace().equals(Option.DEFAULT_NAMESPACE.fallback()) ? "" : document.namespace())
                .key();
    }

    boolean governs(Resource policy) {
        return governed.contains(idOf(policy));
    }

    boolean leavesLive(Resource policy, String rule) {
        return options.list(Option.LIVE).stream()
                .anyMatch(entry -> Policy.names(entry, policy, Rule.idOf(policy, rule)));
    }
}
