package dev.pregen.classic.generate;

import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.TextField;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.Optional;

/** The apiVersion, kind, namespace and name that a pattern gives its target. */
public record TargetIdentity(TextField apiVersion, TextField kind, TextField namespace, TextField name) {
    static TargetIdentity compile(Mapping pattern, CompileContext context) {
        TargetIdentity identity = new TargetIdentity(
                TextField.compileResolved(pattern, "apiVersion", context),
                TextField.compileResolved(pattern, "kind", context),
                TextField.compileResolved(pattern, "namespace", context),
                TextField.compileResolved(pattern, "name", context));
        boolean versioned = context.log().require(pattern, "generate", "apiVersion");
        boolean typed = context.log().require(pattern, "generate", "kind") && versioned;
        context.log().require(pattern, "generate", "name");
        Optional<GroupKind> type = typed ? identity.literalType() : Optional.empty();
        if (type.isPresent()) {
            checkKind(type.get(), identity.kind().at(), context);
        }
        checkNamespace(identity.namespace(), "generate.namespace", type, context);
        return identity;
    }

    /** The kind, if no variable decides it. */
    Optional<GroupKind> literalType() {
        return apiVersion.literal().isPresent() && kind.literal().isPresent()
                ? Optional.of(
                        GroupKind.of(apiVersion.literal().get(), kind.literal().get()))
                : Optional.empty();
    }

    static void checkKind(GroupKind type, Position at, CompileContext context) {
        Kinds.Scope scope = context.kinds().scope(type);
        if (scope == Kinds.Scope.CLUSTER && context.isNamespaced()) {
            context.refuse(
                    at, "a namespaced Policy cannot generate the cluster-scoped kind " + type, "use a ClusterPolicy");
        } else if (scope == Kinds.Scope.UNKNOWN) {
            Kinds.misspelt(type)
                    .ifPresent(hint -> context.log().add(InputCode.UNKNOWN_KIND, at, "unknown kind " + type, hint));
        }
    }

    /** Checks the namespace of a target or a source against the scope of its kind, and that of the policy. */
    static void checkNamespace(TextField namespace, String path, Optional<GroupKind> type, CompileContext context) {
        Kinds.Scope scope =
                type.isEmpty() ? Kinds.Scope.UNKNOWN : context.kinds().scope(type.get());
        boolean absent = namespace.literal().equals(Optional.of(""));
        if (context.isNamespaced()) {
            if (!namespace.literal().equals(Optional.of(context.namespace()))) {
                context.refuse(
                        namespace.at(),
                        path + " must be the Policy's own namespace, " + context.namespace() + ", as plain text",
                        "use a ClusterPolicy to reach other namespaces");
            }
        } else if (scope == Kinds.Scope.NAMESPACED && absent) {
            context.refuse(
                    namespace.at(), path + " is missing, and " + type.get() + " is namespaced", "add the namespace");
        } else if (scope == Kinds.Scope.CLUSTER && !absent) {
            context.refuse(
                    namespace.at(), path + " is set, but " + type.get() + " is cluster-scoped", "remove the namespace");
        }
    }
}
