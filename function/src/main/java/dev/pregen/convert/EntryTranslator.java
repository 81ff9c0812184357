package dev.pregen.convert;

import dev.pregen.classic.variables.ContextSource;
import dev.pregen.classic.variables.Query;
import dev.pregen.classic.variables.ValueTemplate;
import dev.pregen.cluster.ApiRequest;
import dev.pregen.convert.Cel.Need;
import dev.pregen.convert.CelType.Kind;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Selector;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A context entry in CEL. */
record EntryTranslator(ValueTranslator values) {
    Cel translate(ContextSource source) {
        if (source instanceof ContextSource.Variable variable) {
            return Inexpressible.at(variable.at(), () -> variable(variable));
        } else if (source instanceof ContextSource.ConfigMap map) {
            return Inexpressible.at(map.at(), () -> configMap(map));
        } else if (source instanceof ContextSource.Call call) {
            return Inexpressible.at(call.url().at(), () -> apiCall(call));
        } else if (source instanceof ContextSource.Global global) {
            return Inexpressible.at(global.at(), () -> global(global));
        }
        throw new Inexpressible("an imageRegistry entry", ((ContextSource.ImageRegistry) source).at());
    }

    private Cel variable(ContextSource.Variable variable) {
        Cel given = variable.value().map(values::value).orElse(null);
        if (variable.jmesPath().isEmpty()) {
            return neverNull(Objects.requireNonNull(given));
        }
        boolean nullIsDefault = given == null && variable.fallback().isPresent();
        Cel result = values.query(variable.jmesPath().get(), given, !nullIsDefault);
        if (variable.fallback().isEmpty()) {
            return neverNull(given == null ? result : result.after(given.orNull()));
        }
        Cel fallback = values.value(variable.fallback().get());
        if (given != null
                || fallback.mayFail()
                || fallback.mayBeAbsent()
                || fallback.type().is(Kind.ANY)) {
            throw new Inexpressible("a default beside a value, or one that may itself fail");
        } else if (!result.needs().stream().allMatch(Need::testable)
                || values.parts(variable.jmesPath().get().text()).stream().anyMatch(Cel::mayFail)) {
            throw new Inexpressible("a default for a failure that CEL cannot foresee");
        }
        List<String> tests = Stream.concat(result.needs().stream().map(Need::test), result.presence().stream())
                .toList();
        Cel guarded = result.withNeeds(List.of()).withPresence(tests, result.optional());
        return (result.type().is(Kind.ANY)
                        ? guarded.onlyIf(result.assumed().dyn().compare("!=", Cel.NULL))
                        : guarded)
                .orElse(fallback);
    }

    /** A classic variable that is null fails. */
    private static Cel neverNull(Cel value) {
        return value.type().is(Kind.ANY)
                ? value.required().dyn().failingUnless(any -> any.compare("!=", Cel.NULL))
                : value.required();
    }

    private Cel configMap(ContextSource.ConfigMap map) {
        Cel given = values.string(map.namespace());
        Cel namespace = ResourceCalls.isFilled(given)
                ? given
                : CelLogic.choice(given.compare("==", Cel.string("")), Cel.string("default"), given);
        Cel object = values.resources().lookUp("v1", GroupKind.CONFIG_MAP, namespace, values.string(map.name()));
        return object.as(CelType.struct(Map.of("metadata", object.type().member("metadata")))
                .asPartial());
    }

    private Cel apiCall(ContextSource.Call call) {
        Mapping fields = call.fields();
        if (fields.has("service") || fields.text("method").equals("POST")) {
            throw new Inexpressible("an apiCall to a service, or with POST");
        }
        ValueTemplate written = call.url().template();
        MarkedText url = new MarkedText(
                written instanceof ValueTemplate.Substituted text
                        ? values.parts(text.text())
                        : List.of(values.value(written)),
                MarkedText.IN_URL);
        ApiRequest request = ApiRequest.parse(url.text(), call.url().at());
        if (url.isIn(request.apiVersion() + request.plural())
                || !Set.of("labelSelector").containsAll(request.query().keySet())) {
            throw new Inexpressible("an apiCall with a variable kind, a fieldSelector or a limit");
        }
        ResourceCalls resources = values.resources();
        GroupKind type = resources.kindOf(request);
        Cel namespace =
                request.namespace().isEmpty() ? Cel.string("") : ResourceCalls.filled(url.restore(request.namespace()));
        if (request.name().isEmpty()) {
            Selector selector = Selector.parse(request.query().getOrDefault("labelSelector", ""), request.at());
            return filtered(
                    resources.list(request.apiVersion(), type, namespace, selector, url::restore), call.jmesPath());
        }
        Cel name = url.restore(request.name());
        Cel found = filtered(resources.lookUp(request.apiVersion(), type, namespace, name), call.jmesPath());
        if (!fields.isSet("default")) {
            return found;
        }
        // Get fails for a missing object, so only a list can tell.
        Cel named = Cel.atom("item.metadata.name", CelType.TEXT).compare("==", name);
        Cel exists = CelPaths.field(
                        resources.list(request.apiVersion(), type, namespace, Selector.EVERYTHING, Cel::string),
                        "items")
                .each(CelType.BOOL, "exists", "item", named);
        return CelLogic.choice(exists, found, values.literals().of(fields.find("default")))
                .after(ResourceCalls.filled(name));
    }

    private Cel global(ContextSource.Global global) {
        String[] name = global.name()
                .literal()
                .orElseThrow(() -> new Inexpressible("a globalReference with a variable name"))
                .split("\\.", -1);
        Cel data = Cel.call(
                CelType.ANY, "globalContext.Get", Cel.string(name[0]), Cel.string(name.length > 1 ? name[1] : ""));
        return filtered(neverNull(data), global.jmesPath());
    }

    private Cel filtered(Cel data, Optional<Query> jmesPath) {
        return jmesPath.isEmpty()
                ? data
                : values.query(jmesPath.get(), values.shared("response", data), true)
                        .orNull();
    }
}
