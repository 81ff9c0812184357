package dev.pregen.classic.generate;

import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.ValueTemplate;
import dev.pregen.classic.variables.Variables;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Metadata;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Optional;

/** A target whose body the policy spells out. The pattern's identity overrides what the body says. */
public record DataGeneration(TargetIdentity identity, ValueTemplate body, Position at) implements Generation {
    static DataGeneration compile(Mapping pattern, TargetIdentity identity, CompileContext context) {
        Node data = pattern.isSet("data") ? pattern.find("data") : Mapping.empty();
        refuseAnchors(data, context);
        if (data instanceof Mapping map && map.get("metadata") instanceof Mapping metadata) {
            data = map.with("metadata", Metadata.asSpelt(metadata));
        }
        ValueTemplate body = ValueTemplate.compileResolved(data, context);
        if (!(data instanceof Mapping || body instanceof ValueTemplate.Substituted)) {
            context.log().add(notMap("generate.data", data, data.at()));
        }
        Optional<String> kind = identity.kind().literal().filter(literal -> !literal.isEmpty());
        if (kind.isPresent() && !data.text("kind").contains("{{")) {
            otherKind(data, kind.get(), data.find("kind").at()).ifPresent(context.log()::add);
        }
        return new DataGeneration(identity, body, pattern.at());
    }

    /** Kyverno takes such keys for the anchors of validate and mutate patterns. */
    private static void refuseAnchors(Node node, CompileContext context) {
        node.mapping().forEach((key, value) -> {
            int open = key.indexOf('(');
            if (key.endsWith(")")
                    && key.length() > open + 2
                    && (open == 0 || (open == 1 && "+=X^<".indexOf(key.charAt(0)) >= 0))) {
                context.refuse(
                        value.at(), "generate.data cannot have the anchor " + key, "write the key without parentheses");
            }
            refuseAnchors(value, context);
        });
        node.list().forEach(item -> refuseAnchors(item, context));
    }

    private static Diagnostic notMap(String path, Node value, Position at) {
        return Diagnostic.of(
                TargetCode.INVALID_TARGET,
                at,
                path + " must be a map, but is " + value.typeName(),
                "data is the whole body of the generated object");
    }

    private static Optional<Diagnostic> otherKind(Node data, String kind, Position at) {
        Node own = data.find("kind");
        if (own instanceof Null
                || (own instanceof Text text
                        && (text.value().isEmpty() || text.value().equals(kind)))) {
            return Optional.empty();
        }
        return Optional.of(Diagnostic.of(
                TargetCode.INVALID_TARGET,
                at,
                "data.kind is " + Sensitive.mark(own) + ", but generate.kind is " + Sensitive.mark(Node.of(kind)),
                "remove data.kind"));
    }

    @Override
    public void addTargets(Variables variables, List<Target> targets) {
        String apiVersion = identity.apiVersion().render(variables);
        String kind = identity.kind().render(variables);
        Mapping.Builder metadata = Mapping.builder().put("name", identity.name().render(variables));
        String namespace = identity.namespace().render(variables);
        if (!namespace.isEmpty()) {
            metadata.put("namespace", namespace);
        }
        Mapping data = map("generate.data", body.render(variables));
        Target.Data.requireKnown(data);
        Optional<Diagnostic> mismatch = otherKind(data, kind, at);
        if (mismatch.isPresent()) {
            throw new Problem(mismatch.get());
        }
        Mapping given = map("data.metadata", data.find("metadata"));
        for (int i = 0; i < given.size(); i++) {
            if (!given.key(i).equals("name") && !given.key(i).equals("namespace")) {
                metadata.put(given.key(i), given.value(i));
            }
        }
        Mapping.Builder object = Mapping.builder()
                .put("apiVersion", apiVersion)
                .put("kind", kind)
                .put("metadata", metadata.build(at));
        for (int i = 0; i < data.size(); i++) {
            if (!object.has(data.key(i))) {
                object.put(data.key(i), data.value(i));
            }
        }
        targets.add(new Target.Data(object.build(at), at));
    }

    private Mapping map(String path, Node value) {
        if (value instanceof Mapping || value instanceof Null) {
            return value.mapping();
        }
        throw new Problem(notMap(path, value, at));
    }

    @Override
    public List<Rule.Declared> declared(Kinds known) {
        return identity.literalType().stream()
                .map(type -> new Rule.Declared(type, false))
                .toList();
    }
}
