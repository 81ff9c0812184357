package dev.pregen.cel.match;

import dev.pregen.cel.engine.Budget;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.MapView;
import dev.pregen.cel.engine.Scope;
import dev.pregen.formats.Unfilled;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One request as expressions see it, and the names that a policy adds to it. */
public final class AdmissionScope implements Scope {
    /** The names whose values come straight from the inputs. */
    static final Set<String> DOCUMENTS = Set.of("object", "request", "namespaceObject");

    private final Trigger trigger;
    private final Budget budget = new Budget();
    private final Map<String, Object> names = new HashMap<>();

    private final Unfilled unfilled;

    private AdmissionScope(Trigger trigger, Object oldObject, Unfilled unfilled) {
        this.unfilled = unfilled;
        this.trigger = trigger;
        names.put("object", new MapView(trigger.resource().seen()));
        names.put("oldObject", oldObject);
    }

    /** Kyverno gives an empty map for the old object of a creation. */
    public static AdmissionScope ofPolicy(Trigger trigger, Unfilled unfilled) {
        return new AdmissionScope(trigger, Map.of(), unfilled);
    }

    /** The API server gives null for the old object of a creation. */
    public static AdmissionScope ofWebhook(Trigger trigger, Unfilled unfilled) {
        return new AdmissionScope(trigger, CelValues.NULL, unfilled);
    }

    public void define(String name, Object value) {
        names.put(name, value);
    }

    @Override
    public @Nullable Object find(String name) {
        return switch (name) {
            case "request" -> request();
            case "namespaceObject" -> CelValues.of(trigger.namespaceSeen());
            default -> names.get(name);
        };
    }

    /** Go leaves an empty namespace out of the JSON that Kyverno makes this map from. */
    private Object request() {
        Mapping request = trigger.request();
        return new MapView(request.text("namespace").isEmpty() ? request.without("namespace") : request);
    }

    /** The value of one of {@link #DOCUMENTS}. */
    Node document(String name) {
        if (name.equals("request")) {
            return trigger.request();
        }
        return name.equals("object") ? trigger.resource().seen() : trigger.namespaceSeen();
    }

    @Override
    public Budget budget() {
        return budget;
    }

    @Override
    public Unfilled unfilled() {
        return unfilled;
    }
}
