package dev.pregen.classic.generate;

import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.TextField;
import dev.pregen.classic.variables.Variables;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Optional;

/** A copy of one object, of the target's kind. */
public record CloneGeneration(TargetIdentity identity, TextField namespace, TextField name, Position at)
        implements Generation {
    static CloneGeneration compile(Mapping pattern, TargetIdentity identity, CompileContext context) {
        Mapping source = pattern.mapping("clone");
        context.log().require(source, "clone", "name");
        TextField namespace = TextField.compileResolved(source, "namespace", context);
        // The source of a cluster-scoped target may name a namespace, which counts for nothing.
        Optional<GroupKind> type =
                identity.literalType().filter(kind -> context.kinds().scope(kind) != Kinds.Scope.CLUSTER);
        TargetIdentity.checkNamespace(namespace, "clone.namespace", type, context);
        return new CloneGeneration(
                identity, namespace, TextField.compileResolved(source, "name", context), source.at());
    }

    @Override
    public void addTargets(Variables variables, List<Target> targets) {
        GroupKind type = GroupKind.of(
                identity.apiVersion().render(variables), identity.kind().render(variables));
        String within = namespace.render(variables);
        boolean clusterScoped = variables.evaluation().lookups().kinds().scope(type) == Kinds.Scope.CLUSTER;
        targets.add(new Target.Clone(
                new ResourceId(type, clusterScoped ? "" : within, name.render(variables)),
                identity.namespace().render(variables),
                identity.name().render(variables),
                at));
    }

    @Override
    public List<Rule.Declared> declared(Kinds known) {
        return identity.literalType().stream()
                .map(type -> new Rule.Declared(type, true))
                .toList();
    }
}
