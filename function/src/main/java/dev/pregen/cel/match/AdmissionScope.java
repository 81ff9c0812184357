package dev.pregen.cel.match;

import dev.pregen.cel.engine.Budget;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.MapView;
import dev.pregen.cel.engine.Scope;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.krm.Resource;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One request as expressions see it, and the names that a policy adds to it. */
public final class AdmissionScope implements Scope {
    /** The names whose values come straight from the inputs. */
    static final Set<String> DOCUMENTS = Set.of("object", "request", "namespaceObject");

    private final Trigger trigger;
    private final Budget budget = new Budget();
    private final Map<String, Object> names = new HashMap<>();

    private boolean missedNamespace;

    private AdmissionScope(Trigger trigger, Object oldObject) {
        this.trigger = trigger;
        names.put("object", new MapView(trigger.resource().seen()));
        names.put("oldObject", oldObject);
    }

    /** Kyverno gives an empty map for the old object of a creation. */
    public static AdmissionScope ofPolicy(Trigger trigger) {
        return new AdmissionScope(trigger, Map.of());
    }

    /** The API server gives null for the old object of a creation. */
    public static AdmissionScope ofWebhook(Trigger trigger) {
        return new AdmissionScope(trigger, CelValues.NULL);
    }

    public void define(String name, Object value) {
        names.put(name, value);
    }

    @Override
    public @Nullable Object find(String name) {
        return switch (name) {
            case "request" -> new Request(trigger.request());
            case "namespaceObject" -> namespaceObject();
            default -> names.get(name);
        };
    }

    private Object namespaceObject() {
        Node namespace = document("namespaceObject");
        missedNamespace |= namespace instanceof Null && !trigger.namespace().isEmpty();
        return CelValues.of(namespace);
    }

    /** A warning, if the policy read a Namespace that a cluster would have had. */
    public Optional<Diagnostic> missedNamespace(Position policy) {
        return missedNamespace
                ? Optional.of(Diagnostic.of(
                        PolicyCode.EMPTY_LOOKUP,
                        policy,
                        "namespaceObject is null, because the trigger's Namespace is not among the inputs",
                        "add the Namespace to the inputs, or pass it with --context"))
                : Optional.empty();
    }

    /** The value of one of {@link #DOCUMENTS}. */
    Node document(String name) {
        if (name.equals("request")) {
            return trigger.request();
        }
        return name.equals("object") || trigger.resource().isNamespace()
                ? trigger.resource().seen()
                : trigger.namespaceObject().<Node>map(Resource::seen).orElse(Null.NULL);
    }

    @Override
    public Budget budget() {
        return budget;
    }

    /** The request. Without a requester even has(request.userInfo) halts, because in a cluster it is always true. */
    private static final class Request extends MapView {
        Request(Mapping request) {
            // Go leaves an empty namespace out of the JSON that Kyverno makes this map from.
            super(request.text("namespace").isEmpty() ? request.without("namespace") : request);
        }

        @Override
        public @Nullable Object get(@Nullable Object key) {
            return containsKey(key) ? super.get(key) : null;
        }

        @Override
        public boolean containsKey(@Nullable Object key) {
            if ("userInfo".equals(key) && !mapping().has("userInfo")) {
                throw new Halt(PolicyCode.NEEDS_REQUESTER, "request.userInfo is unknown", Requester.HINT, "userInfo");
            }
            return super.containsKey(key);
        }
    }
}
