package dev.pregen.gitops.argocd;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.kustomize.KustomizeFields;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What Argo CD has {@code kustomize edit} do to a folder's kustomization. */
public record KustomizeSource(ApplicationSource source, UserPath folder) {
    /** An image with a tag, a digest, or both. A port is no tag. */
    private static final Pattern IMAGE = Pattern.compile("^(.*?)(?::([\\w.-]*|\\*))?(?:@(.*))?$", Pattern.DOTALL);

    private Mapping settings() {
        return source.settings(ApplicationSource.Tool.KUSTOMIZE);
    }

    /** Throws a {@link Problem} where kustomize refuses an edit. */
    public Mapping edited(Mapping kustomization) {
        Mapping edited = kustomization;
        for (String field : List.of("namePrefix", "nameSuffix", "namespace")) {
            if (!settings().text(field).isEmpty()) {
                edited = KustomizeFields.with(edited, field, settings().find(field));
            }
        }
        edited = named(edited, "images", images(edited));
        edited = named(
                edited,
                "replicas",
                settings().list("replicas").stream()
                        .map(KustomizeSource::replicas)
                        .toList());
        edited = labelled(edited);
        Mapping annotations = settings().mapping("commonAnnotations");
        edited = added(
                edited,
                "commonAnnotations",
                settings().isTrue("commonAnnotationsEnvsubst") ? expanded(annotations) : annotations,
                "forceCommonAnnotations");
        List<Node> own = KustomizeFields.entries(edited, "components");
        return KustomizeFields.plus(
                KustomizeFields.plus(edited, "patches", settings().list("patches")),
                "components",
                settings().list("components").stream()
                        .distinct()
                        .filter(component -> !own.contains(component))
                        .filter(component -> !settings().isTrue("ignoreMissingComponents")
                                || (component instanceof Text path
                                        && folder.lexical(path).isFolder()))
                        .toList());
    }

    /** An entry takes the place of the one with its name, and the list is then sorted by name. */
    private static Mapping named(Mapping kustomization, String list, List<Node> entries) {
        SortedMap<String, Node> all = new TreeMap<>();
        KustomizeFields.entries(kustomization, list).forEach(entry -> all.put(entry.text("name"), entry));
        entries.forEach(entry -> all.put(entry.text("name"), entry));
        return entries.isEmpty()
                ? kustomization
                : KustomizeFields.with(kustomization, list, Sequence.of(List.copyOf(all.values())));
    }

    private static Node replicas(Node entry) {
        String count = entry.text("count");
        return count.matches("\\d{1,9}") ? entry.mapping().with("count", Node.of(Integer.parseInt(count))) : entry;
    }

    /** Each is {@code [NAME=]IMAGE[:TAG][@DIGEST]}, where a star keeps that part of the kustomization's own entry. */
    private List<Node> images(Mapping kustomization) {
        List<Node> entries = new ArrayList<>();
        for (String written : settings().texts("images")) {
            String[] sides = source.expand(written).split("=", 2);
            MatchResult parts =
                    IMAGE.matcher(sides[sides.length - 1]).results().findFirst().orElseThrow();
            String name = sides.length > 1 ? sides[0] : parts.group(1);
            Node own = KustomizeFields.entries(kustomization, "images").stream()
                    .filter(entry -> entry.text("name").equals(name))
                    .findFirst()
                    .orElse(Null.NULL);
            Mapping entry = Mapping.of("name", name)
                    .with("newName", sides.length > 1 ? parts.group(1) : "")
                    .with("newTag", Objects.toString(parts.group(2), ""))
                    .with("digest", Objects.toString(parts.group(3), ""));
            entries.add(entry.map((field, value) -> value.text().equals("*") ? own.find(field) : value));
        }
        return entries;
    }

    private Mapping labelled(Mapping kustomization) {
        Mapping labels = expanded(settings().mapping("commonLabels"));
        if (labels.isEmpty() || !settings().isTrue("labelWithoutSelector")) {
            return added(kustomization, "commonLabels", labels, "forceCommonLabels");
        }
        boolean templates = settings().isTrue("labelIncludeTemplates");
        List<Node> entries = KustomizeFields.entries(kustomization, "labels");
        for (int i = 0; i < entries.size(); i++) {
            if (!entries.get(i).isTrue("includeSelectors") && entries.get(i).isTrue("includeTemplates") == templates) {
                entries.set(i, added(entries.get(i).mapping(), "pairs", labels, "forceCommonLabels"));
                return KustomizeFields.with(kustomization, "labels", Sequence.of(entries));
            }
        }
        return KustomizeFields.plus(
                kustomization,
                "labels",
                List.of(Mapping.of("pairs", labels).with("includeTemplates", Node.of(templates))));
    }

    private Mapping expanded(Mapping pairs) {
        return pairs.map((key, value) -> new Text(source.expand(value.text()), value.at()));
    }

    private Mapping added(Mapping holder, String field, Mapping pairs, String force) {
        Mapping own = KustomizeFields.field(holder, field).mapping();
        for (String key : pairs.keys()) {
            if (own.has(key) && !settings().isTrue(force)) {
                throw new Problem(
                        InputCode.BUILD_FAILED,
                        pairs.find(key).at(),
                        "the kustomization in " + folder.name() + " sets " + Node.of(key)
                                + " too, so Argo CD cannot add it",
                        "remove one of the two, or set " + force + ": true");
            }
        }
        return pairs.isEmpty()
                ? holder
                : KustomizeFields.with(
                        holder, field, own.toBuilder().putAll(pairs).build());
    }
}
