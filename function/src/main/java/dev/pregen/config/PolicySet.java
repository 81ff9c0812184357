package dev.pregen.config;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import java.util.List;

/**
 * What a run is asked to do: any form of functionConfig, brought to one shape. Paths are as they were written.
 *
 * @param name the set, which owns what the run generates
 */
public record PolicySet(
        String name,
        List<Resource> inline,
        List<Text> policies,
        List<Text> resources,
        List<Text> context,
        Options options) {
    public static final String GROUP = "pregen.dev";
    public static final String API_VERSION = GROUP + "/v1alpha1";
    public static final GroupKind TYPE = new GroupKind(GROUP, "PolicySet");
    public static final String DEFAULT_NAME = "default";

    /** No configuration at all. */
    public static final PolicySet NONE = of(DEFAULT_NAME, List.of(), Options.NONE);

    private static PolicySet of(String name, List<Resource> inline, Options options) {
        return new PolicySet(name, inline, List.of(), List.of(), List.of(), options);
    }

    /**
     * Reads a PolicySet, a policy, a ConfigMap of options, or nothing.
     *
     * @throws Problem if it is none of them, or has a mistake
     */
    public static PolicySet of(Node config) {
        if (config instanceof Null || config.equals(Mapping.empty())) {
            return NONE;
        }
        if (config.text("kind").equals("ConfigMap")) {
            Shape.require(
                    Shape.fields()
                            .with(Shape.ANY, "apiVersion", "kind", "metadata", "immutable")
                            .with(Shape.ANY_MAP, "data"),
                    config,
                    "");
            return of(DEFAULT_NAME, List.of(), Options.of(config.mapping("data")));
        }
        Resource resource = Resource.of(config);
        if (PolicyKinds.isPolicy(resource)) {
            // Policies of one name are common across namespaces, and as one set they would prune each other's output.
            String namespace = Kinds.of(List.of()).place(resource, "").namespace();
            return of((namespace.isEmpty() ? "" : namespace + ".") + resource.name(), List.of(resource), Options.NONE);
        }
        if (!resource.kind().equals(TYPE.kind()) || !resource.apiVersion().equals(API_VERSION)) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    resource.at(),
                    "pregen cannot be configured by a " + resource.kind() + " of " + resource.apiVersion(),
                    PolicyKinds.misspelt(resource)
                            .orElse("use a Kyverno policy, a ConfigMap of options, or a PolicySet of " + API_VERSION));
        }
        return read(resource);
    }

    private static PolicySet read(Resource set) {
        Shape spec = Shape.fields()
                .with(Shape.listOf(Shape.ANY), "policies")
                .with(Shape.TEXTS, "resources", "context")
                .with(Shape.ANY_MAP, "options");
        Shape.require(
                Shape.fields().with(Shape.ANY, "apiVersion", "kind", "metadata").with(spec, "spec"), set.body(), "");
        Mapping written = set.body().mapping("spec");
        return new PolicySet(
                set.name().isEmpty() ? DEFAULT_NAME : set.name(),
                written.list("policies").stream()
                        .filter(entry -> !(entry instanceof Text))
                        .map(Resource::of)
                        .toList(),
                paths(written.list("policies")),
                paths(written.list("resources")),
                paths(written.list("context")),
                Options.of(written.mapping("options")));
    }

    private static List<Text> paths(List<Node> entries) {
        return entries.stream()
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .toList();
    }
}
