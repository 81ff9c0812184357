package dev.pregen.gitops.argocd;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gotemplate.Dict;
import dev.pregen.krm.Names;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The template of an ApplicationSet as one generator has it, which makes an Application of each set of parameters. */
final class ApplicationTemplate {

    private static final String VALUES = "valuesObject";
    private static final List<String> METADATA = List.of("name", "namespace", "labels", "annotations", "finalizers");

    private final Resource set;
    private final SetRenderer renderer;
    private final Mapping template;

    ApplicationTemplate(Resource set, Node generator, SetRenderer renderer) {
        this.set = set;
        this.renderer = renderer;
        Mapping merged = filled(generator.find("template"), set.body().mapping("spec", "template"))
                .mapping();
        this.template = Mapping.builder()
                .put("apiVersion", set.apiVersion())
                .put("kind", "Application")
                .put("metadata", merged.mapping("metadata").without(key -> !METADATA.contains(key)))
                .put("spec", merged.mapping("spec"))
                .build(merged.at());
    }

    /** A generator's own template, with the set's values wherever it has none or an empty one. */
    private static Node filled(Node own, Node base) {
        if (own instanceof Mapping map && base instanceof Mapping more) {
            Mapping.Builder both = more.toBuilder();
            map.forEach((key, value) -> both.put(
                    key, key.equals(VALUES) && value instanceof Mapping ? value : filled(value, more.find(key))));
            return both.build(more.at());
        }
        boolean empty = own instanceof Null
                || List.of(Node.of(""), Node.of(false), Node.of(0), Sequence.of(List.of()))
                        .contains(own);
        return empty && !(base instanceof Null) ? base : own;
    }

    Resource application(Dict parameters) {
        Mapping made = template;
        // Argo CD does not render a template for no parameters.
        if (!parameters.entries().isEmpty()) {
            made = renderer.tree(template, parameters).mapping();
            if (made.list("metadata", "finalizers").isEmpty()
                    && !set.body().isTrue("spec", "syncPolicy", "preserveResourcesOnDeletion")) {
                made = made.with(
                        "metadata",
                        made.mapping("metadata").with("finalizers", Sequence.ofTexts(List.of(ArgoKinds.FINALIZER))));
            }
        }
        if (set.body().find("spec", "templatePatch") instanceof Text patch) {
            made = patched(made, patch, parameters);
        }
        Mapping metadata = made.mapping("metadata");
        check(metadata);
        return Resource.of(made.with(
                "metadata",
                set.namespace().isEmpty()
                        ? metadata.without("namespace")
                        : metadata.with("namespace", set.namespace())));
    }

    private Mapping patched(Mapping application, Text written, Dict parameters) {
        List<Node> documents =
                renderer.engine().documents(renderer.text(written, parameters).value(), written.at(), "templatePatch");
        Node patch = documents.isEmpty() ? Null.NULL : documents.get(0);
        Shape.require(SetFields.TEMPLATE, patch, "templatePatch");
        Mapping merged = merged(
                application, patch.mapping().without(key -> key.equals("apiVersion") || key.equals("kind")), false);
        // Of an Application's lists, only this one is merged.
        if (patch.isSet("metadata", "finalizers")) {
            Set<Node> finalizers = new LinkedHashSet<>(patch.list("metadata", "finalizers"));
            finalizers.addAll(application.list("metadata", "finalizers"));
            merged = merged.with(
                    "metadata", merged.mapping("metadata").with("finalizers", Sequence.of(List.copyOf(finalizers))));
        }
        Node project = application.find("spec", "project");
        return merged.with(
                "spec",
                project instanceof Null
                        ? merged.mapping("spec").without("project")
                        : merged.mapping("spec").with("project", project));
    }

    /** A strategic merge patch. It needs the Go type of each map or list that both sides have, and Helm's values have none. */
    private static Mapping merged(Mapping original, Mapping patch, boolean inValues) {
        Mapping.Builder result = original.toBuilder();
        patch.forEach((key, value) -> {
            Node old = original.find(key);
            if (key.matches("\\$(?:patch|retainKeys|setElementOrder.*|deleteFromPrimitiveList.*)")) {
                throw new Problem(
                        InputCode.TEMPLATE_UNSUPPORTED,
                        value.at(),
                        "pregen does not support " + key + " in templatePatch",
                        "to remove a field, set it to null");
            } else if (inValues && !value.isScalar() && old.typeName().equals(value.typeName())) {
                throw Generators.failure(
                        value,
                        "Argo CD cannot patch " + key + " in valuesObject, since the template has it too",
                        "set it only in the template, or only in templatePatch");
            }
            result.put(
                    key,
                    value instanceof Mapping map && old instanceof Mapping inner
                            ? merged(inner, map, key.equals(VALUES))
                            : added(value));
        });
        return result.build(original.at()).without(key -> patch.get(key) instanceof Null);
    }

    /** A value that a patch brings in loses its nulls. */
    private static Node added(Node value) {
        if (value instanceof Mapping map) {
            return merged(Mapping.builder().build(map.at()), map, false);
        }
        return value instanceof Sequence list ? list.map(ApplicationTemplate::added) : value;
    }

    /** The API server would refuse the Application otherwise. */
    private void check(Mapping metadata) {
        String name = metadata.text("name");
        if (!Names.isDnsSubdomain(name)) {
            throw Generators.failure(
                    name.isEmpty() && !metadata.has("name") ? template : metadata.find("name"),
                    set.id() + " gives an Application the invalid name " + Node.of(name),
                    name.contains("{{") || name.contains("<no value>")
                            ? "the generator gives no such parameter; write {{.name}} with goTemplate: true, and {{name}} without"
                            : "a name has lower-case letters, digits, dashes and dots");
        }
        metadata.mapping("labels")
                .forEach((key, value) -> Names.checkKey(key)
                        .or(() -> Names.checkLabelValue(value.text()))
                        .ifPresent(rule -> {
                            throw Generators.failure(
                                    value,
                                    set.id() + " gives Application " + name + " the invalid label " + key + "="
                                            + value.text(),
                                    rule);
                        }));
    }
}
