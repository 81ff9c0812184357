package dev.pregen.convert;

import dev.pregen.cluster.ApiRequest;
import dev.pregen.convert.Cel.Level;
import dev.pregen.convert.CelType.Kind;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Selector;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Calls of {@code resource} and {@code generator}.
 *
 * @param home the namespace of a Policy, or ""
 * @param implicit whether the calls take no namespace, as in a NamespacedGeneratingPolicy
 */
record ResourceCalls(Kinds kinds, String home, boolean implicit, KyvernoRelease release) {
    private static final String SELECTED = "{'items': ";

    static boolean isFilled(Cel text) {
        return text.type().is(Kind.NAME)
                || !text.constant().map(Node::text).orElse("").isEmpty();
    }

    /** A string that fails if it is empty. To a lookup, an empty namespace would mean all. */
    static Cel filled(Cel text) {
        return isFilled(text) ? text : text.failingUnless(value -> value.compare("!=", Cel.string("")));
    }

    GroupKind kindOf(ApiRequest request) {
        // A plural that no CRD explains passes for a kind of its own.
        GroupKind type = kinds.byPlural(request.group(), request.plural())
                .orElse(new GroupKind(request.group(), "/" + request.plural()));
        if (kinds.scope(type) == Kinds.Scope.CLUSTER && !request.namespace().isEmpty()) {
            throw new Inexpressible("an apiCall for a cluster-scoped kind in a namespace");
        }
        return type;
    }

    private List<Cel> address(String apiVersion, GroupKind type, Cel namespace) {
        if (!home.isEmpty() && !namespace.is(Node.of(home)) && !namespace.code().equals("object.metadata.namespace")) {
            throw new Inexpressible("a lookup in a Policy whose namespace need not be its own");
        }
        Cel plural = Cel.string(type.kind().startsWith("/") ? type.kind().substring(1) : kinds.plural(type));
        List<Cel> arguments = new ArrayList<>(List.of(Cel.string(apiVersion), plural));
        if (!implicit) {
            arguments.add(namespace);
        }
        return arguments;
    }

    /** An object, as the source of a clone. */
    Cel get(String apiVersion, GroupKind type, Cel namespace, Cel name) {
        List<Cel> arguments = address(apiVersion, type, namespace);
        arguments.add(name);
        return Cel.call(CelType.ofObject(apiVersion, type, kinds), "resource.Get", arguments.toArray(Cel[]::new))
                .fallible();
    }

    /** An object, to be read. */
    Cel lookUp(String apiVersion, GroupKind type, Cel namespace, Cel name) {
        return get(apiVersion, type, namespace, name).dyn();
    }

    /**
     * A map whose {@code items} are the objects that a selector picks.
     *
     * @param text gives a key or a value of the selector with its variables
     */
    Cel list(String apiVersion, GroupKind type, Cel namespace, Selector selector, Function<String, Cel> text) {
        // Its CLI silently generates nothing if such a kind has no object, where the classic rule gets an empty list.
        if (release == KyvernoRelease.V1_17 && !Kinds.preferredVersions().containsKey(type)) {
            throw new Inexpressible("for Kyverno 1.17, a list of a custom kind");
        }
        CelType object = CelType.ofObject(apiVersion, type, kinds);
        CelType response =
                CelType.struct(Map.of("items", CelType.listOf(object))).asPartial();
        Cel all = Cel.call(
                        response,
                        "resource.List",
                        address(apiVersion, type, namespace).toArray(Cel[]::new))
                .dyn();
        if (selector.requirements().isEmpty()) {
            return all;
        }
        Cel labels = CelPaths.field(Cel.atom("listed", object).withDynamic(true), "metadata", "labels");
        Cel picked = CelPaths.field(all, "items")
                .each(CelType.listOf(object), "filter", "listed", LabelTests.selects(selector, labels, text));
        for (Selector.Requirement requirement : selector.requirements()) {
            for (String value : Stream.concat(Stream.of(requirement.key()), requirement.values().stream())
                    .toList()) {
                picked = picked.after(text.apply(value));
            }
        }
        return Cel.of(SELECTED + picked.code() + "}", Level.ATOM, response, List.of(picked))
                .dyn();
    }

    /** The items of {@link #list}, without a map that is built only to be taken apart. */
    static Cel items(Cel list) {
        String start = "dyn(" + SELECTED;
        return list.code().startsWith(start)
                ? Cel.of(
                        list.code().substring(start.length(), list.code().length() - 2),
                        Level.ATOM,
                        list.type().member("items"),
                        List.of(list))
                : CelPaths.field(list, "items");
    }

    Cel apply(Cel namespace, Cel objects) {
        return implicit
                ? Cel.call(CelType.BOOL, "generator.Apply", objects)
                : Cel.call(CelType.BOOL, "generator.Apply", namespace, objects);
    }
}
