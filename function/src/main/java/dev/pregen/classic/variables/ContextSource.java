package dev.pregen.classic.variables;

import dev.pregen.cluster.ApiCall;
import dev.pregen.cluster.GlobalContext;
import dev.pregen.cluster.TestMocks;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Quoting;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.Optional;

/** Works out the value of a context entry. */
public sealed interface ContextSource {
    Node load(Variables earlier);

    /** Compiles the one field of an entry, such as configMap, that says where its value comes from. */
    static ContextSource compile(String name, String source, Mapping fields, CompileContext context) {
        Optional<Query> jmesPath =
                fields.get("jmesPath") instanceof Text text && !text.value().isEmpty()
                        ? Optional.of(Query.ofField(text, context))
                        : Optional.empty();
        DocumentLog log = context.log();
        switch (source) {
            case "variable" -> {
                if (jmesPath.isEmpty() && !fields.isSet("value")) {
                    context.refuse(fields.at(), "the variable has neither value nor jmesPath", "add one of them");
                } else if (jmesPath.isEmpty() && fields.isSet("default")) {
                    context.refuse(fields.at(), "the variable has a default but no jmesPath", "remove the default");
                }
                return new Variable(
                        name,
                        optional(fields, "value", context),
                        jmesPath,
                        optional(fields, "default", context),
                        new SizeLimit(),
                        fields.at(),
                        fields.find("value").at());
            }
            case "configMap" -> {
                log.require(fields, source, "name");
                log.require(fields, source, "namespace");
                return new ConfigMap(
                        TextField.compile(fields, "name", context),
                        TextField.compile(fields, "namespace", context),
                        context.namespace(),
                        fields.at());
            }
            case "apiCall" -> {
                if (fields.text("urlPath").isEmpty()
                        == fields.mapping("service").isEmpty()) {
                    context.refuse(
                            fields.at(), "apiCall must have either urlPath or service", "give exactly one of them");
                }
                return new Call(
                        fields,
                        fields.mapping("service").isEmpty()
                                ? TextField.compile(fields, "urlPath", context)
                                : TextField.compile(fields.mapping("service"), "url", context),
                        jmesPath,
                        context.namespace(),
                        new ApiCall());
            }
            case "globalReference" -> {
                log.require(fields, source, "name");
                return new Global(
                        TextField.compile(fields, "name", context), jmesPath, new GlobalContext(), fields.at());
            }
            default -> {
                log.require(fields, source, "reference");
                return new ImageRegistry(fields.at());
            }
        }
    }

    private static Optional<ValueTemplate> optional(Mapping fields, String field, CompileContext context) {
        return fields.isSet(field) ? Optional.of(ValueTemplate.compile(fields.find(field), context)) : Optional.empty();
    }

    private static Node filtered(Node data, Optional<Query> jmesPath, Variables earlier) {
        return jmesPath.isEmpty() ? data : jmesPath.get().over(data, earlier);
    }

    private static void requireOwnNamespace(String own, String asked, Position at) {
        if (!own.isEmpty() && !own.equals(asked)) {
            throw new Problem(
                    PolicyCode.EVALUATION_FAILED,
                    at,
                    "a Policy in namespace " + own + " cannot read "
                            + (asked.isEmpty() ? "outside it" : "from namespace " + Sensitive.mark(asked)),
                    "use a ClusterPolicy");
        }
    }

    /** A value, a query, or a query over a value. */
    record Variable(
            String name,
            Optional<ValueTemplate> value,
            Optional<Query> jmesPath,
            Optional<ValueTemplate> fallback,
            SizeLimit size,
            Position at,
            Position valueAt)
            implements ContextSource {
        @Override
        public Node load(Variables earlier) {
            // Kyverno works the default out first, so a broken one fails even when it is not needed.
            Node otherwise = fallback.isEmpty() ? Null.NULL : fallback.get().render(earlier);
            Node result = value.isEmpty() ? Null.NULL : value.get().render(earlier);
            if (jmesPath.isPresent()) {
                String expression = jmesPath.get().spell(earlier);
                try {
                    result = jmesPath.get().evaluate(expression, value.isEmpty() ? null : result, earlier);
                    result = value.isEmpty() && result instanceof Null ? otherwise : result;
                } catch (Unresolved failure) {
                    if (otherwise instanceof Null) {
                        throw failure;
                    }
                    result = otherwise;
                }
            }
            if (result instanceof Null) {
                throw new Unresolved(
                        PolicyCode.EVALUATION_FAILED,
                        at,
                        "the variable " + name + " is null",
                        jmesPath.isPresent() && value.isEmpty()
                                ? "add the field default beside jmesPath"
                                : "end its expression with "
                                        + Quoting.at(
                                                        jmesPath.isPresent()
                                                                ? jmesPath.get().at()
                                                                : valueAt)
                                                .escape("|| 'default'"));
            }
            size.check(result, "the variable " + name, at);
            return result;
        }
    }

    /** The data and metadata of a ConfigMap. */
    record ConfigMap(TextField name, TextField namespace, String policyNamespace, Position at)
            implements ContextSource {
        @Override
        public Node load(Variables earlier) {
            String within = namespace.render(earlier);
            ResourceId id =
                    new ResourceId(GroupKind.CONFIG_MAP, within.isEmpty() ? "default" : within, name.render(earlier));
            requireOwnNamespace(policyNamespace, id.namespace(), at);
            Optional<Resource> found = earlier.evaluation().lookups().get(id);
            if (found.isEmpty()) {
                throw new Unresolved(
                        PolicyCode.NOT_FOUND,
                        at,
                        "ConfigMap " + Sensitive.mark(id.namespace() + "/" + id.name()) + " is not among the inputs",
                        "add it to the resources, or with --context");
            }
            Mapping stored = found.get().seen();
            return Mapping.of("data", stored.find("data")).with("metadata", stored.find("metadata"));
        }
    }

    /**
     * The answer to a GET, or the response that a test file gives. The default stands in for a 404 as it is written,
     * without variables or jmesPath.
     *
     * @param url the urlPath, or the url of a service
     */
    record Call(Mapping fields, TextField url, Optional<Query> jmesPath, String policyNamespace, ApiCall call)
            implements ContextSource {
        @Override
        public Node load(Variables earlier) {
            TestMocks mocks = earlier.evaluation().lookups().mocks();
            Optional<Node> mocked = mocks.hasResponses()
                    ? mocks.body(fields.text("method"), url.render(earlier), url.at())
                    : Optional.empty();
            if (mocked.isPresent()) {
                return filtered(mocked.get(), jmesPath, earlier);
            }
            ApiCall.requireGet(fields, fields.at());
            String path = url.render(earlier);
            if (!policyNamespace.isEmpty()) {
                requireOwnNamespace(policyNamespace, ApiCall.namespaceOf(path, url.at()), url.at());
            }
            Optional<Node> body = call.get(path, earlier.evaluation().lookups(), url.at());
            if (body.isPresent()) {
                return filtered(body.get(), jmesPath, earlier);
            } else if (!fields.isSet("default")) {
                throw new Unresolved(
                        PolicyCode.NOT_FOUND,
                        url.at(),
                        "nothing among the inputs is at " + Sensitive.mark(path),
                        "add the object to the resources or with --context, or give the apiCall a default");
            }
            return fields.find("default");
        }
    }

    /** A GlobalContextEntry, named {@code entry} or {@code entry.projection}. */
    record Global(TextField name, Optional<Query> jmesPath, GlobalContext entries, Position at)
            implements ContextSource {
        @Override
        public Node load(Variables earlier) {
            String[] parts = name.render(earlier).split("\\.", -1);
            RuleEvaluation evaluation = earlier.evaluation();
            Node data = entries.read(
                            parts[0], parts.length > 1 ? parts[1] : "", evaluation.lookups(), evaluation.now(), at)
                    .orElseThrow(() -> new Unresolved(
                            PolicyCode.NOT_FOUND,
                            at,
                            "GlobalContextEntry " + Sensitive.mark(parts[0]) + " is not among the inputs",
                            "add it, and the objects that it lists, with --context"));
            return filtered(data, jmesPath, earlier);
        }
    }

    /** An image's data, which only its registry has. */
    record ImageRegistry(Position at) implements ContextSource {
        @Override
        public Node load(Variables earlier) {
            throw new Problem(
                    PolicyCode.NEEDS_CLUSTER,
                    at,
                    "an imageRegistry entry cannot be loaded offline",
                    "pregen opens no connection; the variable images has the parts of an image's name");
        }
    }
}
