package dev.pregen.convert.proof;

import static java.util.Objects.requireNonNull;

import dev.pregen.check.Result;
import dev.pregen.config.PolicyKinds;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The classic policies and exceptions of all clusters, each once. */
public final class Originals {
    private final Map<ResourceId, Resource> documents = new TreeMap<>();
    private final Map<ResourceId, String> faults = new HashMap<>();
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
            faults.putIfAbsent(document.id(), document.id() + " differs between clusters; choose one with --cluster");
        }
        if (isFilledIn(document)) {
            faults.put(
                    document.id(),
                    document.id()
                            + " has a ${NAME} that was filled in; pass its file with --policy, and resources as a PATH");
        }
    }

    public List<Resource> documents() {
        return List.copyOf(documents.values());
    }

    public Kinds kinds() {
        return kinds;
    }

    /** The names of the files that hold more than classic policies and exceptions. */
    List<String> mixedFiles() {
        return documents.values().stream()
                .map(document -> document.at().source())
                .distinct()
                .filter(source -> written(source)
                        .anyMatch(other -> other.isSet("kind")
                                && !other.isSet("items")
                                && documents.values().stream()
                                        .noneMatch(own -> own.at().equals(other.at()))))
                .map(Source::name)
                .toList();
    }

    private static Stream<Node> written(Source source) {
        return Yaml.readLeniently(source).stream()
                .map(Document::root)
                .flatMap(root -> Stream.concat(Stream.of(root), root.list("items").stream()));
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
    Optional<RuleVerdict> refusal(String id) {
        return Stream.concat(Stream.of(policyOf(id)), exceptionsTo(id).stream())
                .flatMap(document -> Stream.ofNullable(faults.get(document.id())))
                .findFirst()
                .map(reason -> new RuleVerdict.NotConverted(id, rule(id).at(), reason));
    }

    /** Whether variables of Flux were filled in. A conversion would have one cluster's values in their place. */
    private static boolean isFilledIn(Resource document) {
        Source source = document.at().source();
        return source.text().contains("${")
                && written(source)
                        .anyMatch(written -> written.at().equals(document.at())
                                && !written.find("spec").equals(document.body().find("spec")));
    }
}
