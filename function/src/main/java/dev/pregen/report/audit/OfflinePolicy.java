package dev.pregen.report.audit;

import dev.pregen.cluster.OfflineCluster;
import dev.pregen.config.PolicyKinds;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.secrets.Sops;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.TreeEdits;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A validate policy as the Kyverno CLI can run it without a cluster. There a lookup silently finds nothing, and a rule
 * may pass for that reason. So a rule that needs more than the inputs is replaced by one that only shows what it matches.
 *
 * @param blind the names of those rules, or "" for a CEL policy
 */
record OfflinePolicy(Resource policy, Mapping document, Set<String> blind) {
    private static final Pattern REQUESTER =
            Pattern.compile("request\\.(userInfo|roles|clusterRoles)|\\{\\{ *serviceAccountName");
    private static final Pattern CLASSIC_LOOKUP =
            Pattern.compile("\"(apiCall|configMap|globalReference|imageRegistry|manifests)\":\\{");
    private static final Pattern CEL_LOOKUP = Pattern.compile(
            "\\b(resource|http|globalContext|image)\\s*\\.\\s*(?i:get|list|post|client)\\w*\\(|\\bauthorizer\\.|\"paramKind\":");
    private static final List<String> OF_REQUESTER = List.of("subjects", "roles", "clusterRoles");

    static OfflinePolicy of(Resource policy, OfflineCluster cluster) {
        Mapping spec = policy.body().mapping("spec");
        Set<String> blind = new HashSet<>();
        if (PolicyKinds.isPolicy(policy)) {
            List<Node> rules = new ArrayList<>();
            for (Node written : spec.list("rules")) {
                if (written.mapping().has("validate")) {
                    rules.add(offline(withConfigMaps(written.mapping(), cluster), blind));
                }
            }
            spec = spec.with("rules", Sequence.of(rules));
        } else if (needsCluster(spec, CEL_LOOKUP)) {
            blind.add("");
            spec = spec.without(Set.of("variables", "matchConditions", "auditAnnotations", "paramKind")::contains)
                    .with("validations", Yaml.parse("[{expression: 'false'}]"));
        }
        return new OfflinePolicy(policy, policy.stored().with("spec", spec), blind);
    }

    private static Mapping offline(Mapping rule, Set<String> blind) {
        Node anyRequester = TreeEdits.prune(rule.find("match"), (key, value) -> OF_REQUESTER.contains(key));
        if (anyRequester.equals(rule.find("match"))
                && !needsCluster(rule, CLASSIC_LOOKUP)
                && !needsCluster(rule, CEL_LOOKUP)) {
            return rule;
        }
        blind.add(rule.text("name"));
        return rule.without(key -> !key.equals("name") && !key.equals("exclude"))
                .with("match", anyRequester)
                .with("validate", Mapping.of("deny", Mapping.empty()));
    }

    private static boolean needsCluster(Node part, Pattern lookup) {
        String text = Json.write(part);
        return lookup.matcher(text).find() || REQUESTER.matcher(text).find();
    }

    /** The rule with each ConfigMap of its context that is among the inputs as a plain value. */
    private static Mapping withConfigMaps(Mapping rule, OfflineCluster cluster) {
        if (!rule.has("context")) {
            return rule;
        }
        return rule.with("context", Sequence.of(rule.list("context"), entry -> {
            String namespace = entry.text("configMap", "namespace");
            return cluster.get(new ResourceId(
                            GroupKind.CONFIG_MAP,
                            namespace.isEmpty() ? "default" : namespace,
                            entry.text("configMap", "name")))
                    .filter(found -> !Sops.holdsCiphertext(found.body()))
                    .<Node>map(found -> Mapping.of("name", entry.text("name"))
                            .with("variable", Mapping.of("value", found.stored())))
                    .orElse(entry);
        }));
    }

    /** The CLI takes a Namespace that it is not given to have no labels. */
    boolean readsNamespaces() {
        String text = Json.write(document.find("spec"));
        return text.contains("namespaceSelector") || text.contains("namespaceObject");
    }

    boolean isClassic() {
        return PolicyKinds.isPolicy(policy);
    }

    /** Whether a CEL policy names the group of a kind. */
    boolean mayMatch(GroupKind type) {
        return document.list("spec", "matchConstraints", "resourceRules").stream()
                .flatMap(rule -> rule.texts("apiGroups").stream())
                .anyMatch(group -> group.equals("*") || group.equals(type.group()));
    }

    /** Whether a result of the CLI is this policy's. */
    boolean gave(Node result) {
        String name = result.text("policy");
        return name.equals(policy.namespace() + "/" + policy.name())
                || (name.equals(policy.name())
                        && (policy.namespace().isEmpty()
                                || result.list("resources").stream()
                                        .allMatch(object ->
                                                object.text("namespace").equals(policy.namespace()))));
    }
}
