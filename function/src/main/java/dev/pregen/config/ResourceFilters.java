package dev.pregen.config;

import dev.pregen.krm.KindPattern;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Wildcard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Kyverno's resourceFilters: the resources that trigger no rule. */
public record ResourceFilters(List<Filter> filters) {
    /** Those of Kyverno's Helm chart, less its own objects and subresources. */
    public static final String STOCK = "[*,kube-system,*][*,kube-public,*][*,kube-node-lease,*][*,kyverno,*]"
            + "[Event,*,*][Node,*,*][APIService,*,*][TokenReview,*,*][SubjectAccessReview,*,*]"
            + "[SelfSubjectAccessReview,*,*][Binding,*,*][ReplicaSet,*,*][EphemeralReport,*,*]"
            + "[ClusterEphemeralReport,*,*][UpdateRequest,*,*]"
            + "[ClusterRole,*,kyverno:*][ClusterRoleBinding,*,kyverno:*]";

    /** One {@code [kind,namespace,name]}. Each part is a wildcard. */
    public record Filter(KindPattern kind, String namespace, String name, String text) {
        boolean matches(Resource resource) {
            if (!kind.matches(resource.apiVersion(), resource.type())) {
                return false;
            }
            // Kyverno also tests a Namespace's own name against the namespace part.
            return (Wildcard.matches(namespace, resource.namespace()) && Wildcard.matches(name, resource.name()))
                    || (resource.isNamespace() && Wildcard.matches(namespace, resource.name()));
        }
    }

    static Optional<ResourceFilters> parse(String text) {
        List<Filter> filters = new ArrayList<>();
        for (String rest = text.strip(); !rest.isEmpty(); ) {
            int close = rest.indexOf(']');
            if (!rest.startsWith("[") || close < 0) {
                return Optional.empty();
            }
            String[] parts = rest.substring(1, close).split(",", -1);
            if (parts.length == 3) {
                filters.add(new Filter(
                        KindPattern.parse(parts[0].strip()),
                        parts[1].strip(),
                        parts[2].strip(),
                        rest.substring(0, close + 1)));
            } else if (close > 1) {
                return Optional.empty();
            }
            rest = rest.substring(close + 1).strip();
        }
        return Optional.of(new ResourceFilters(List.copyOf(filters)));
    }

    /** The first filter that the resource fits. */
    public Optional<Filter> find(Resource resource) {
        for (Filter filter : filters) {
            if (filter.matches(resource)) {
                return Optional.of(filter);
            }
        }
        return Optional.empty();
    }
}
