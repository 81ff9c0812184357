package dev.pregen.classic.generate;

import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.TextField;
import dev.pregen.classic.variables.ValueTemplate;
import dev.pregen.classic.variables.Variables;
import dev.pregen.cluster.Lookups;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.krm.Wildcard;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Copies, under their own names, of the objects of some kinds that a selector picks in one namespace. */
public record CloneListGeneration(
        List<TextField> kinds,
        TextField sourceNamespace,
        ValueTemplate writtenSelector,
        Function<Variables, Selector> selector,
        TextField namespace,
        Position at)
        implements Generation {

    static CloneListGeneration compile(Mapping pattern, CompileContext context) {

        Mapping list = pattern.mapping("cloneList");
        for (String field : List.of("kind", "name")) {
            if (!pattern.text(field).isEmpty()) {
                context.log()
                        .add(
                                PolicyCode.IGNORED_FIELD,
                                pattern.find(field).at(),
                                "generate." + field + " has no effect with cloneList",
                                "remove it: each clone has the " + field + " of its source");
            }
        }
        if (list.list("kinds").isEmpty()) {
            context.refuse(list.at(), "cloneList has no kinds", "list them as version/Kind or group/version/Kind");
        }
        List<TextField> kinds = new ArrayList<>();
        for (Node kind : list.list("kinds")) {
            kinds.add(new TextField("a kind of cloneList", ValueTemplate.compileResolved(kind, context), kind.at()));
        }
        TextField from = TextField.compileResolved(list, "namespace", context);
        ValueTemplate selector = ValueTemplate.compileResolved(list.mapping("selector"), context);
        CloneListGeneration compiled = new CloneListGeneration(
                kinds,
                from,
                selector,
                selector(list.mapping("selector"), selector, context),
                TextField.compileResolved(pattern, "namespace", context),
                list.at());
        compiled.checkScopes(context);
        return compiled;
    }

    private void checkScopes(CompileContext context) {
        Map<Kinds.Scope, GroupKind> byScope = new EnumMap<>(Kinds.Scope.class);
        for (TextField kind : kinds) {
            kind.literal()
                    .flatMap(text -> context.log().attempt(() -> type(text, context.kinds(), kind.at())))
                    .ifPresent(type -> {
                        TargetIdentity.checkKind(type, kind.at(), context);
                        byScope.putIfAbsent(context.kinds().scope(type), type);
                    });
        }
        GroupKind namespaced = byScope.get(Kinds.Scope.NAMESPACED);
        GroupKind clusterScoped = byScope.get(Kinds.Scope.CLUSTER);
        if (namespaced != null && clusterScoped != null) {
            context.refuse(
                    at,
                    "cloneList mixes the namespaced kind " + namespaced + " with the cluster-scoped " + clusterScoped,
                    "split it into two rules");
            return;
        }
        Optional<GroupKind> type = Optional.ofNullable(namespaced == null ? clusterScoped : namespaced);
        TargetIdentity.checkNamespace(sourceNamespace, "cloneList.namespace", type, context);
        TargetIdentity.checkNamespace(namespace, "generate.namespace", type, context);
    }

    private static Function<Variables, Selector> selector(
            Mapping written, ValueTemplate template, CompileContext context) {
        if (template instanceof ValueTemplate.Constant constant) {
            Selector fixed =
                    context.log().attempt(() -> select(constant.value())).orElse(Selector.EVERYTHING);
            return variables -> fixed;
        }
        return variables -> {
            Node selector = template.render(variables);
            Gap.requireNone(selector);
            variables.evaluation().unfilled().requireFilled(selector);
            List<Diagnostic> problems = new ArrayList<>();
            Selector.SHAPE.check(selector, "cloneList.selector", problems::add);
            if (!problems.isEmpty()) {
                throw new Problem(
                        InputCode.INVALID_SELECTOR,
                        written.at(),
                        Sensitive.mark(problems.get(0).message()),
                        "convert it: {{ to_string(...) }}");
            }
            try {
                return select(selector);
            } catch (Problem invalid) {
                throw new Problem(invalid.first().at(written.at()));
            }
        };
    }

    private static Selector select(Node selector) {
        selector.mapping("matchLabels").forEach((key, value) -> {
            if (Wildcard.isPattern(key) || Wildcard.isPattern(value.text())) {
                throw Policy.invalid(
                        value.at(),
                        "the selector of a cloneList cannot have wildcards",
                        "use matchExpressions, with the operator Exists or In");
            }
        });
        return Selector.of(selector);
    }

    /** Reads an item of kinds. One without a group must be a known kind, or a typo would silently clone nothing. */
    public static GroupKind type(String text, Kinds kinds, Position at) {
        String[] parts = text.split("/", -1);
        String kind = parts[parts.length - 1];
        GroupKind type = new GroupKind(parts.length == 3 ? parts[0] : "", kind);
        if (!Wildcard.isPattern(text)
                && ((parts.length == 3 && Kinds.misspelt(type).isEmpty())
                        || (parts.length < 3 && Kinds.isBuiltIn(type)))) {
            return type;
        }
        List<GroupKind> named =
                kinds.all().stream().filter(known -> known.kind().equals(kind)).toList();
        if (parts.length == 1 && named.size() == 1) {
            return named.get(0);
        }
        throw new Problem(
                InputCode.UNKNOWN_KIND,
                at,
                "cloneList cannot tell the kind " + Sensitive.mark(Node.of(text)),
                Kinds.misspelt(type).orElse("write version/Kind for the core group, and otherwise group/version/Kind"));
    }

    @Override
    public void addTargets(Variables variables, List<Target> targets) {
        Lookups lookups = variables.evaluation().lookups();
        String from = sourceNamespace.render(variables);
        String into = namespace.render(variables);
        Selector picked = selector.apply(variables);
        int before = targets.size();
        for (TextField kind : kinds) {
            GroupKind type = type(kind.render(variables), lookups.kinds(), kind.at());
            if (from.isEmpty() && lookups.kinds().scope(type) == Kinds.Scope.NAMESPACED) {
                throw new Problem(
                        PolicyCode.EVALUATION_FAILED,
                        sourceNamespace.at(),
                        "cloneList.namespace is empty",
                        "give its variable a default");
            }
            for (ResourceId source : lookups.sources(type, from, picked)) {
                targets.add(new Target.Clone(source, into, source.name(), at));
            }
        }
        if (targets.size() == before) {
            variables
                    .evaluation()
                    .note(
                            lookups.unseen(from, "cloneList", at)
                                    .orElseGet(
                                            () -> Diagnostic.of(
                                                    PolicyCode.EMPTY_CLONE_LIST,
                                                    at,
                                                    "cloneList finds no source among the inputs",
                                                    "check its namespace, kinds and selector; pass sources that are applied elsewhere with --context")));
        }
    }

    @Override
    public List<Rule.Declared> declared(Kinds known) {
        return kinds.stream()
                .flatMap(kind -> kind.literal().stream())
                .map(kind -> new Rule.Declared(type(kind, known, at), true))
                .toList();
    }
}
