package dev.pregen.cel.match;

import static java.util.Objects.requireNonNull;

import dev.pregen.cel.engine.CelExpression;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Scope;
import java.util.AbstractMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values of {@code spec.variables} for one trigger. Each is evaluated when it is first read, and only once. */
public final class LazyVariables extends AbstractMap<String, Object> {
    private final Map<String, CelExpression> expressions;
    private final Scope scope;
    private final Map<Object, Object> results = new HashMap<>();
    private final Set<Object> pending = new HashSet<>();

    public LazyVariables(Map<String, CelExpression> expressions, Scope scope) {
        this.expressions = expressions;
        this.scope = scope;
    }

    @Override
    public @Nullable Object get(@Nullable Object name) {
        CelExpression expression = expressions.get(name);
        if (name == null || expression == null) {
            return null;
        }
        Object result = results.get(name);
        if (result == null) {
            // The checker lets a variable see only earlier ones, but dyn(variables) gets round it.
            if (!pending.add(name)) {
                throw new Fault("the variable " + name + " depends on itself", "");
            }
            try {
                result = expression.evaluate(scope);
            } catch (Fault fault) {
                result = fault;
            } finally {
                pending.remove(name);
            }
            results.put(name, result);
        }
        if (result instanceof Fault fault) {
            throw fault;
        }
        return result;
    }

    @Override
    public boolean containsKey(@Nullable Object name) {
        return expressions.containsKey(name);
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        Map<String, Object> all = new LinkedHashMap<>();
        for (String name : expressions.keySet()) {
            all.put(name, requireNonNull(get(name)));
        }
        return all.entrySet();
    }
}
