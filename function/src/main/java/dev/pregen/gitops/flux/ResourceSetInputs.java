package dev.pregen.gitops.flux;

import dev.pregen.formats.Hashes;
import dev.pregen.gotemplate.Dict;
import dev.pregen.gotemplate.Unknowable;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;

/** The inputs of a ResourceSet: its own, and then those of its providers by name. */
final class ResourceSetInputs {
    /** Flux Operator's own limit. */
    private static final int MAX_PERMUTATIONS = 10_000;

    private record Provided(String name, List<Dict> inputs) {}

    private ResourceSetInputs() {}

    /** Adds a reason for each provider whose inputs are not known. A permutation needs them all. */
    static List<Dict> combined(Resource set, Function<Node, List<Resource>> providers, Set<String> unexpanded) {
        Mapping spec = set.body().mapping("spec");
        Map<String, Resource> found = new TreeMap<>();
        for (Node reference : spec.list("inputsFrom")) {
            if (reference.text("name").isEmpty() != reference.isSet("selector")) {
                throw ResourceSet.failure(reference.at(), "an entry of inputsFrom takes either a name or a selector");
            }
            List<Resource> named = providers.apply(reference);
            named.forEach(provider -> found.put(provider.name(), provider));
            if (named.isEmpty()) {
                unexpanded.add(
                        reference.isSet("selector")
                                ? "no input provider among the manifests fits its selector"
                                : "its input provider " + reference.text("name") + " is not among the manifests");
            }
        }
        List<Provided> all = new ArrayList<>();
        all.add(new Provided(
                set.name(),
                spec.list("inputs").stream().map(values -> input(values, set)).toList()));
        found.forEach((name, provider) -> {
            String type = provider.body().text("spec", "type");
            if (type.equals("Static")) {
                Unknowable id = new Unknowable(
                        "the id of input provider " + name + ", which comes from its UID in the cluster");
                all.add(new Provided(
                        name,
                        List.of(input(provider.body().find("spec", "defaultValues"), provider)
                                .put("id", id))));
            } else {
                unexpanded.add(
                        "its input provider " + name + " is of type " + type + ", which needs a network or a cluster");
            }
        });
        if (!spec.text("inputStrategy", "name").equals("Permute")) {
            return all.stream().flatMap(provided -> provided.inputs().stream()).toList();
        }
        all.removeIf(provided -> provided.inputs().isEmpty() && !spec.isTrue("inputStrategy", "includeEmptyProviders"));
        return unexpanded.isEmpty() && !all.isEmpty() ? permutations(all, set) : List.of();
    }

    /** The API server drops an input that is null. */
    private static Dict input(Node values, Resource provider) {
        return Dict.of(values.mapping()
                .without(key -> !values.isSet(key))
                .with(
                        "provider",
                        Mapping.of("apiVersion", provider.apiVersion())
                                .with("kind", provider.kind())
                                .with("name", provider.name())
                                .with("namespace", provider.namespace())));
    }

    /** Each has one input of every provider, under that provider's name. The last provider varies fastest. */
    private static List<Dict> permutations(List<Provided> all, Resource set) {
        int count = 1;
        for (Provided provided : all) {
            if ((long) count * provided.inputs().size() > MAX_PERMUTATIONS) {
                throw ResourceSet.failure(
                        set.at(), "the inputs of " + set.id() + " have more than 10,000 permutations");
            }
            count *= provided.inputs().size();
        }
        List<String> keys = all.stream()
                .map(provided -> provided.name().replaceAll("[-.]+", "_"))
                .toList();
        List<Dict> permutations = new ArrayList<>();
        for (int n = 0; n < count; n++) {
            Dict permutation = new Dict();
            StringJoiner id = new StringJoiner("/");
            int period = count;
            for (int p = 0; p < all.size(); p++) {
                List<Dict> inputs = all.get(p).inputs();
                period /= inputs.size();
                int chosen = n / period % inputs.size();
                permutation.put(keys.get(p), inputs.get(chosen));
                id.add(keys.get(p) + "=" + chosen);
            }
            permutations.add(permutation.put("id", Hashes.adler32(id.toString())));
        }
        return permutations;
    }
}
