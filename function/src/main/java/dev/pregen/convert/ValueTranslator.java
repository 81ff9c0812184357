package dev.pregen.convert;

import dev.pregen.classic.variables.ContextEntry;
import dev.pregen.classic.variables.Interpolation;
import dev.pregen.classic.variables.Query;
import dev.pregen.classic.variables.TextField;
import dev.pregen.classic.variables.ValueTemplate;
import dev.pregen.convert.CelType.Kind;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The values of a rule in CEL, at one place in it. As in the rule, a context entry sees only the entries before it. */
final class ValueTranslator {
    private final TriggerKinds trigger;
    private final CelLiterals literals;
    private final ResourceCalls resources;
    private final PolicyVariables variables;
    private final Map<String, Supplier<Cel>> names;

    ValueTranslator(TriggerKinds trigger, CelLiterals literals, ResourceCalls resources) {
        this(trigger, literals, resources, PolicyVariables.inline(), Map.of());
    }

    private ValueTranslator(
            TriggerKinds trigger,
            CelLiterals literals,
            ResourceCalls resources,
            PolicyVariables variables,
            Map<String, Supplier<Cel>> names) {
        this.trigger = trigger;
        this.literals = literals;
        this.resources = resources;
        this.variables = variables;
        this.names = names;
    }

    CelLiterals literals() {
        return literals;
    }

    ResourceCalls resources() {
        return resources;
    }

    ValueTranslator with(String name, Supplier<Cel> value) {
        Map<String, Supplier<Cel>> more = new HashMap<>(names);
        more.put(name, value);
        return new ValueTranslator(trigger, literals, resources, variables, more);
    }

    /** Adds context entries. Each is translated when it is first read, and then handed to {@code keep} for a name. */
    ValueTranslator with(List<ContextEntry> entries, PolicyVariables keep) {
        ValueTranslator values = new ValueTranslator(trigger, literals, resources, keep, names);
        for (ContextEntry entry : entries) {
            ValueTranslator earlier = values;
            String name = entry.path().get(0);
            List<Cel> known = new ArrayList<>(1);
            values = earlier.with(name, () -> {
                if (entry.path().size() > 1 || (!entry.replaces() && earlier.names.containsKey(name))) {
                    throw new Inexpressible(
                            "the context entry " + String.join(".", entry.path()) + ", which is merged into another");
                } else if (known.isEmpty()) {
                    known.add(keep.defineEntry(name, new EntryTranslator(earlier).translate(entry.source())));
                }
                return known.get(0);
            });
        }
        return values;
    }

    /** Gives a name to a value that guards would repeat, where the policy can have variables. */
    Cel shared(String name, Cel value) {
        return variables.define(name, value);
    }

    Cel variable(String name) {
        Supplier<Cel> value = names.get(name);
        if (value != null) {
            return value.get();
        } else if (name.equals("request")) {
            return TriggerKinds.REQUEST;
        }
        throw new Inexpressible("the variable " + name);
    }

    Cel field(Cel owner, Cel key, boolean strict) {
        if (owner.equals(TriggerKinds.REQUEST)) {
            return trigger.requestField(key.constant().map(Node::text).orElse("*"));
        }
        // A ConfigMap entry has data even if its ConfigMap has none.
        boolean entryData =
                owner.type().partial() && owner.type().always().contains("metadata") && key.is(Node.of("data"));
        return entryData
                ? CelPaths.field(owner.as(CelType.mapOf(CelType.mapOf(CelType.TEXT))), key, false)
                : CelPaths.field(owner, key, strict);
    }

    Cel value(ValueTemplate template) {
        if (template instanceof ValueTemplate.Constant constant) {
            return literals.of(constant.value());
        } else if (template instanceof ValueTemplate.Substituted substituted) {
            Interpolation text = substituted.text();
            return isOneVariable(text)
                    ? query(text.holes().get(0).query(), null, true)
                    : CelLiterals.concat(parts(text));
        } else if (template instanceof ValueTemplate.Items items) {
            return literals.list(items.items().stream().map(this::value).toList());
        } else if (template instanceof ValueTemplate.Fields fields) {
            return literals.map(
                    fields.written().keys().stream().map(Cel::string).toList(),
                    fields.values().stream().map(this::value).toList());
        }
        ValueTemplate.Entries entries = (ValueTemplate.Entries) template;
        return literals.map(
                entries.keys().stream()
                        .map(key -> key(key, entries.written().at()))
                        .toList(),
                entries.values().stream().map(this::value).toList());
    }

    static boolean isOneVariable(Interpolation text) {
        return text.texts().equals(List.of("", ""));
    }

    private Cel key(ValueTemplate written, Position at) {
        Cel key = value(written);
        if (!key.type().isString() || key.mayBeAbsent()) {
            throw new Inexpressible("a key whose variable need not be a string", at);
        }
        return key;
    }

    /** The plain texts of a string and, between them, its variables as text. */
    List<Cel> parts(Interpolation text) {
        List<Cel> parts = new ArrayList<>(List.of(Cel.string(text.texts().get(0))));
        for (int i = 0; i < text.holes().size(); i++) {
            Query query = text.holes().get(i).query();
            parts.add(Inexpressible.at(query.at(), () -> literals.text(query(query, null, true))));
            parts.add(Cel.string(text.texts().get(i + 1)));
        }
        return parts;
    }

    /** A field that must come out as a string. */
    Cel string(TextField field) {
        return Inexpressible.at(field.at(), () -> {
            Cel value = value(field.template());
            return value.type().is(Kind.ANY)
                    ? CelLiterals.string(value).dyn().arithmetic(CelType.TEXT, "+", Cel.string(""))
                    : CelLiterals.string(value);
        });
    }

    /** As {@link TermTranslator#translate}. */
    Cel query(Query query, @Nullable Cel current, boolean strict) {
        return Inexpressible.at(
                query.at(),
                () -> new TermTranslator(this, new MarkedText(parts(query.text()), MarkedText.IN_QUOTES))
                        .translate(current, strict));
    }
}
