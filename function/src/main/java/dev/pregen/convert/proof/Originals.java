package dev.pregen.convert.proof;

import static java.util.Objects.requireNonNull;

import dev.pregen.check.Result;
import dev.pregen.config.PolicyKinds;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The classic policies and exceptions of all clusters, each once. */
public final class Originals {
    private final Map<ResourceId, Resource> documents = new TreeMap<>();
    private final Set<ResourceId> varying = new HashSet<>();
    private final Map<String, Written> rules = new HashMap<>();
    private final Kinds kinds;

    private record Written(Resource policy, Node rule) {}

    public Originals(List<Result> clusters) {
        for (Result cluster : clusters) {
            for (Resource document : cluster.roles().policies()) {
                if (document.type().group().equals(PolicyKinds.CLASSIC_GROUP)) {
                    add(document);
                }
            }
        }
        this.kinds = Kinds.of(clusters.stream()
                .flatMap(cluster -> cluster.cluster().resources().stream())
                .toList());
    }

    private void add(Resource document) {
        Resource first = documents.putIfAbsent(document.id(), document);
        if (first == null) {
            for (Node rule : document.body().list("spec", "rules")) {
                rules.put(Rule.idOf(document, rule.text("name")), new Written(document, rule));
            }
        } else if (!first.body().find("spec").equals(document.body().find("spec"))) {
            varying.add(document.id());
        }
    }

    public List<Resource> documents() {
        return List.copyOf(documents.values());
    }

    public Kinds kinds() {
        return kinds;
    }

    Node rule(String id) {
        return requireNonNull(rules.get(id)).rule();
    }

    Resource policyOf(String id) {
        return requireNonNull(rules.get(id)).policy();
    }

    List<Resource> exceptionsTo(String id) {
        String policy = policyOf(id).name();
        return documents.values().stream()
                .filter(document -> document.body().list("spec", "exceptions").stream()
                        .anyMatch(entry -> ("/" + entry.text("policyName")).endsWith("/" + policy)))
                .toList();
    }

    /** Why no one text can stand for this rule. */
    Optional<Verdict> refusal(String id) {
        return varying.contains(policyOf(id).id())
                        || exceptionsTo(id).stream().map(Resource::id).anyMatch(varying::contains)
                ? Optional.of(new Verdict.NotConverted(
                        id, rule(id).at(), "its policy or an exception differs between clusters; choose one with --cluster"))
                : Optional.empty();
    }
}
