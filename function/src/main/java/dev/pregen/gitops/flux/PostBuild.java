package dev.pregen.gitops.flux;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Envsubst;
import dev.pregen.formats.Substitution;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Scalars;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The variables of a Flux Kustomization.
 *
 * @param hidden those that Flux has, and whose values pregen does not
 * @param open whether Flux may have any others
 * @param supplied the PolicySet's, which stand for what Git does not give
 */
public record PostBuild(
        Map<String, String> values, Set<String> hidden, boolean open, boolean always, Map<String, String> supplied) {

    private static final int LARGEST = 3 * 1024 * 1024;

    /** Throws a {@link Problem} if Flux would refuse a name. */
    public static PostBuild of(Resource kustomization, StoredValues stored, Map<String, String> supplied) {
        Mapping spec = kustomization.body().mapping("spec", "postBuild");
        Map<String, String> values = new HashMap<>();
        Set<String> hidden = new HashSet<>();
        boolean open = false;
        for (Node reference : spec.list("substituteFrom")) {
            Optional<StoredValues.Data> data = stored.get(StoredValues.idOf(reference, kustomization));
            if (data.isPresent()) {
                values.putAll(data.get().values());
                values.keySet().removeAll(data.get().hidden());
                hidden.addAll(data.get().hidden());
            } else if (stored.mustExist(reference, kustomization)) {
                // It may override any earlier value.
                values.clear();
            }
            open |= data.isEmpty();
        }
        spec.mapping("substitute").forEach((name, value) -> values.put(name, Scalars.spelling(value)));
        values.replaceAll((name, value) -> value.replace("\n", ""));
        for (String name : new TreeSet<>(values.keySet())) {
            if (!name.matches(Envsubst.NAME)) {
                throw new Problem(
                        InputCode.BUILD_FAILED,
                        spec.at(),
                        "Flux refuses " + Node.of(name) + " as the name of a variable, and would apply nothing of "
                                + kustomization.id(),
                        "use letters, digits and _, and do not start with a digit");
            }
        }
        return new PostBuild(
                values, hidden, open, spec.text("substituteStrategy").equals("Always"), supplied);
    }

    /** With no variable at all Flux leaves every text alone, defaults and {@code $$} included. */
    public boolean substitutes() {
        return always || open || !values.isEmpty() || !hidden.isEmpty();
    }

    /** Whether Flux may have something to put in the place of a placeholder. */
    public boolean mayFill(String name, Envsubst.Use use) {
        return open
                || values.containsKey(name)
                || hidden.contains(name)
                || (substitutes() && use == Envsubst.Use.OR_DEFAULT);
    }

    /** The object as Flux applies it. A placeholder whose value is not known stays, and {@code unfilled} gains its name. */
    public Resource applyTo(Resource object, Set<String> unfilled) {
        AtomicLong inserted = new AtomicLong();
        return !substitutes()
                ? object
                : Substitution.asPrinted(object, (name, use) -> {
                    Optional<String> value = valueOf(name, use);
                    if (value.isEmpty()) {
                        unfilled.add(name);
                    } else if (inserted.addAndGet(value.get().length()) > LARGEST) {
                        throw new Problem(
                                InputCode.INPUT_TOO_LARGE,
                                object.at(),
                                "variables add more than 3 MiB to " + object.id() + ", which is an API server's limit",
                                "look for a variable that is made from itself");
                    }
                    return value;
                });
    }

    /** An unset variable is empty to some releases of Flux and an error to others, so it counts as not known. */
    private Optional<String> valueOf(String name, Envsubst.Use use) {
        String value = values.get(name);
        if (value != null) {
            // A placeholder that a parent has left in the value can be passed on, but not worked on.
            return use == Envsubst.Use.CHANGED && value.contains("${") ? Optional.empty() : Optional.of(value);
        }
        return use == Envsubst.Use.OR_DEFAULT && !open && !hidden.contains(name)
                ? Optional.of("")
                : Optional.ofNullable(supplied.get(name));
    }
}
