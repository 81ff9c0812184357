package dev.pregen.gitops.kustomize;

import static dev.pregen.gitops.kustomize.KustomizeFields.entries;
import static dev.pregen.gitops.kustomize.KustomizeFields.field;

import dev.pregen.config.PolicyKinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** What one kustomization may do to an object, told without kustomize. Where it cannot tell, it says that it does. */
public final class KustomizeEffects {
    private final Node document;

    /** The kind and name of each patch that has no target, and so names its own. */
    private final Set<String> patched = new HashSet<>();

    private final List<Node> targets = new ArrayList<>();

    /** The function gives the documents of a file that the kustomization names, or none. */
    public KustomizeEffects(Node kustomization, Function<Text, List<Node>> documentsAt) {
        document = kustomization;
        for (Node patch : entries(document, "patches", "patchesJson6902", "patchesStrategicMerge")) {
            Node written = patch instanceof Text ? patch : field(patch, "path");
            if (field(patch, "target") instanceof Mapping target) {
                targets.add(target);
            } else if (written instanceof Text path && !path.value().isEmpty() && !KustomizeFields.isInline(path)) {
                addPatches(documentsAt.apply(path));
            } else {
                String inline = (patch instanceof Text ? patch : field(patch, "patch")).text();
                addPatches(KustomizeGraph.documents(new Source("", inline)));
            }
        }
        for (Node entry : entries(document, "replacements")) {
            List<Node> replacements =
                    field(entry, "path") instanceof Text path && !path.value().isEmpty()
                            ? documentsAt.apply(path)
                            : List.of(entry);
            for (Node replacement : replacements) {
                for (Node one : replacement instanceof Mapping ? List.of(replacement) : replacement.list()) {
                    entries(one, "targets").forEach(target -> targets.add(field(target, "select")));
                }
            }
        }
    }

    private void addPatches(List<Node> patches) {
        patches.forEach(patch -> patched.add(patch.text("kind") + "/" + patch.text("metadata", "name")));
    }

    public Node document() {
        return document;
    }

    /** A verb for what would happen to it, if anything would. */
    public Optional<String> on(Resource resource) {
        // Of a policy only the rules count, and only a patch can change them.
        boolean policy = PolicyKinds.isPolicy(resource);
        if (!policy && renames(resource)) {
            return Optional.of("rename");
        }
        if (!policy && relabels(resource)) {
            return Optional.of("relabel");
        }
        return patches(resource) ? Optional.of("patch") : Optional.empty();
    }

    public boolean patches(Resource resource) {
        return patched.contains(resource.kind() + "/" + resource.name())
                || targets.stream().anyMatch(target -> selects(target, resource))
                || !entries(document, "transformers").isEmpty();
    }

    /** The field namespace renames a Namespace, and a prefix or a suffix does not. */
    private boolean renames(Resource resource) {
        String namespace = field(document, "namespace").text();
        if (resource.isNamespace()) {
            return !namespace.isEmpty() && !namespace.equals(resource.name());
        }
        return !field(document, "namePrefix").text().isEmpty()
                || !field(document, "nameSuffix").text().isEmpty()
                || (!namespace.isEmpty() && !resource.namespace().isEmpty() && !namespace.equals(resource.namespace()));
    }

    private boolean relabels(Resource resource) {
        Mapping metadata = resource.body().mapping("metadata");
        return adds(field(document, "commonAnnotations"), metadata.mapping("annotations"))
                || adds(field(document, "commonLabels"), metadata.mapping("labels"))
                || entries(document, "labels").stream()
                        .anyMatch(labels -> adds(field(labels, "pairs"), metadata.mapping("labels")));
    }

    private static boolean adds(Node pairs, Mapping present) {
        return pairs.mapping().keys().stream().anyMatch(key -> !pairs.find(key).equals(present.get(key)));
    }

    private static boolean selects(Node target, Resource resource) {
        return fits(field(target, "kind").text(), resource.kind())
                && fits(field(target, "name").text(), resource.name());
    }

    /** A target's fields are regular expressions for the whole value. */
    private static boolean fits(String pattern, String value) {
        try {
            return pattern.isEmpty() || Pattern.matches(pattern, value);
        } catch (PatternSyntaxException unreadable) {
            return true;
        }
    }
}
