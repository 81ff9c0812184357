package dev.pregen.gitops.flux;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.GoFloat;
import dev.pregen.gotemplate.Dict;
import dev.pregen.gotemplate.TemplateEngine;
import dev.pregen.gotemplate.Unknowable;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.ObjectLists;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.GoYaml;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** A ResourceSet of Flux Operator, and the objects that it applies. */
public record ResourceSet(Resource resource) {
    public static final GroupKind PROVIDER = new GroupKind(FluxKinds.RESOURCE_SET.group(), "ResourceSetInputProvider");

    /** The most objects of one set. */
    public static final int MAX_OBJECTS = 50_000;

    static final String PREFIX = FluxKinds.RESOURCE_SET.group() + "/";

    private static final Shape.Fields TEMPLATES =
            Shape.fields().with(Shape.listOf(Shape.ANY_MAP), "resources").with(Shape.TEXT, "resourcesTemplate");
    private static final Shape SPEC = TEMPLATES
            .with(Shape.listOf(TEMPLATES.with(Shape.TEXT, "name", "timeout")), "steps")
            .with(Shape.listOf(Shape.ANY_MAP), "inputs", "dependsOn")
            .with(
                    Shape.listOf(Shape.fields()
                            .with(Shape.TEXT, "apiVersion", "kind", "name")
                            .with(Selector.SHAPE, "selector")),
                    "inputsFrom")
            .with(
                    Shape.fields()
                            .with(Shape.oneOf("Flatten", "Permute"), "name")
                            .with(Shape.BOOLEAN, "includeEmptyProviders"),
                    "inputStrategy")
            .with(Shape.fields().with(Shape.TEXT_MAP, "labels", "annotations"), "commonMetadata")
            .with(Shape.TEXT, "serviceAccountName")
            .with(Shape.BOOLEAN, "wait");

    /** Each of {@code unexpanded} is a phrase that says why objects are missing. */
    public record Expansion(List<Resource> objects, List<String> unexpanded) {}

    /**
     * Builds the objects.
     *
     * @param providers gives the ResourceSetInputProviders that an entry of {@code inputsFrom} names or selects
     * @param stored gives a ConfigMap whose data is to be copied, if it is among the inputs
     * @throws Problem if Flux Operator would fail, or pregen cannot tell what it would give
     */
    public Expansion expand(Function<Node, List<Resource>> providers, Function<ResourceId, Optional<Resource>> stored) {
        Node spec = resource.body().find("spec");
        Shape.require(SPEC, spec, "spec");
        List<Node> steps = steps(spec);
        Set<String> unexpanded = new LinkedHashSet<>();
        List<Dict> inputs = ResourceSetInputs.combined(resource, providers, unexpanded);
        if (inputs.isEmpty() && !spec.list("inputsFrom").isEmpty()) {
            return new Expansion(List.of(), List.copyOf(unexpanded));
        }
        TemplateEngine engine = TemplateEngine.ofFluxOperator();
        Map<ResourceId, Resource> objects = new LinkedHashMap<>();
        for (Node step : steps) {
            for (Resource object : build(step, inputs, engine, unexpanded)) {
                if (objects.put(object.id(), CopiedData.filled(owned(object), stored)) != null) {
                    throw failure(object.at(), "two steps of " + resource.id() + " give " + object.id());
                }
            }
            checkCount(objects.size());
        }
        return new Expansion(List.copyOf(objects.values()), List.copyOf(unexpanded));
    }

    static Problem failure(Position at, String message) {
        return new Problem(InputCode.EXPANSION_FAILED, at, message, "");
    }

    private static List<Node> steps(Node spec) {
        List<Node> steps = spec.list("steps");
        if (!steps.isEmpty() && (hasTemplates(spec) || !steps.stream().allMatch(ResourceSet::hasTemplates))) {
            throw failure(
                    spec.find("steps").at(),
                    "with steps, each step needs resources or resourcesTemplate, and spec may have neither");
        }
        return steps.isEmpty() ? List.of(spec) : steps;
    }

    private static boolean hasTemplates(Node step) {
        return !step.list("resources").isEmpty()
                || !step.text("resourcesTemplate").isEmpty();
    }

    /** Of two objects with one id the first wins. */
    private Collection<Resource> build(Node step, List<Dict> inputs, TemplateEngine engine, Set<String> unexpanded) {
        Map<ResourceId, Resource> objects = new LinkedHashMap<>();
        Consumer<Resource> add = object -> {
            if (!object.annotation(PREFIX + "reconcile").equals("disabled")) {
                objects.putIfAbsent(object.id(), object);
                checkCount(objects.size());
            }
        };
        for (Node entry : step.list("resources")) {
            // The template is the YAML of the entry, so what an action gives is read as YAML too.
            String template = GoYaml.write(entry, GoFloat::format)
                    .orElseThrow(() -> new Problem(
                            InputCode.TEMPLATE_UNSUPPORTED,
                            entry.at(),
                            "pregen does not support a very long key or number, or a control character, in resources",
                            "move the object to resourcesTemplate"));
            forEach(inputs, unexpanded, input -> {
                List<Node> documents =
                        engine.documents(engine.render(template, entry.at(), input), entry.at(), "this resource");
                Resource object = Resource.of(documents.isEmpty() ? new Null(entry.at()) : documents.get(0));
                if (inputs.isEmpty()) {
                    // Without inputs, Flux Operator applies every entry, disabled or not.
                    objects.put(object.id(), object);
                } else {
                    add.accept(object);
                }
            });
        }
        if (step.find("resourcesTemplate") instanceof Text template) {
            forEach(
                    inputs,
                    unexpanded,
                    input -> engine.documents(engine.render(template, input), template.at(), "resourcesTemplate")
                            .forEach(document -> objectsIn(document).forEach(add)));
        }
        return objects.values();
    }

    private static void forEach(List<Dict> inputs, Set<String> unexpanded, Consumer<Dict> build) {
        for (Dict input : inputs.isEmpty() ? List.of(Dict.nil()) : inputs) {
            try {
                build.accept(input);
            } catch (Unknowable unknown) {
                unexpanded.add("a template reads " + unknown.what());
            }
        }
    }

    /** Flux Operator passes over a document that has a kind, and lacks a name or an apiVersion. */
    private static List<Resource> objectsIn(Node document) {
        if (document instanceof Null) {
            return List.of();
        } else if (document.text("kind").isEmpty()) {
            throw failure(document.at(), "resourcesTemplate gives a document that has no kind");
        } else if (document.find("items") instanceof Sequence) {
            return ObjectLists.opened(document).stream().map(Resource::of).toList();
        }
        boolean passedOver = document.text("apiVersion").isEmpty()
                || document.text("metadata", "name").isEmpty()
                || (document.text("kind").equals("Kustomization")
                        && document.text("apiVersion").startsWith("kustomize.config.k8s.io/"));
        return passedOver ? List.of() : List.of(Resource.of(document));
    }

    private void checkCount(int count) {
        if (count > MAX_OBJECTS) {
            throw new Problem(
                    InputCode.INPUT_TOO_LARGE,
                    resource.at(),
                    resource.id() + " gives more than 50,000 objects",
                    "split it into several ResourceSets");
        }
    }

    private Resource owned(Resource object) {
        Mapping common = resource.body().mapping("spec", "commonMetadata");
        Mapping labels = Mapping.builder()
                .put("resourceset." + PREFIX + "name", resource.name())
                .put("resourceset." + PREFIX + "namespace", resource.namespace())
                .putAll(common.mapping("labels"))
                .build();
        return object.with(Metadata.plus(
                Metadata.plus(object.body(), "labels", labels), "annotations", common.mapping("annotations")));
    }
}
