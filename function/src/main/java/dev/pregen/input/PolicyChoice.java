package dev.pregen.input;

import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Picks the policies and exceptions that run. */
final class PolicyChoice {
    private PolicyChoice() {}

    /** The given policies and the cluster's exceptions to them; or, if none is given, those among the resources. */
    static List<Resource> of(
            List<Resource> given,
            List<Resource> resources,
            List<Resource> context,
            Predicate<Resource> inCluster,
            RunLog log) {
        boolean explicit = false;
        SortedMap<ResourceId, Resource> documents = new TreeMap<>();
        for (Resource document : given) {
            explicit |= PolicyKinds.isPolicy(document);
            if (isAnyPolicy(document) || PolicyKinds.isException(document)) {
                documents.put(document.id(), document);
            }
        }
        for (Resource resource : resources) {
            boolean exception = PolicyKinds.isException(resource);
            if (!explicit && (exception || isAnyPolicy(resource))) {
                documents.putIfAbsent(resource.id(), resource);
            } else if (exception && !documents.containsKey(resource.id()) && namesAny(resource, given)) {
                if (inCluster.test(resource)) {
                    documents.put(resource.id(), resource);
                } else {
                    log.add(unused(resource, "resources"));
                }
            }
        }
        for (Resource resource : context) {
            if (PolicyKinds.isException(resource)
                    && !documents.containsKey(resource.id())
                    && namesAny(resource, documents.values())) {
                log.add(unused(resource, "context"));
            }
        }
        return List.copyOf(documents.values());
    }

    private static boolean isAnyPolicy(Resource resource) {
        return PolicyKinds.isPolicy(resource) || PolicyKinds.isMutatingPolicy(resource);
    }

    private static boolean namesAny(Resource exception, Collection<Resource> given) {
        Mapping spec = exception.body().mapping("spec");
        List<String> named = Stream.concat(
                        spec.list("exceptions").stream().map(entry -> entry.text("policyName")),
                        spec.list("policyRefs").stream().map(entry -> entry.text("name")))
                .map(name -> name.substring(name.indexOf('/') + 1))
                .toList();
        return given.stream().anyMatch(policy -> isAnyPolicy(policy) && named.contains(policy.name()));
    }

    private static Diagnostic unused(Resource exception, String role) {
        return Diagnostic.of(
                PolicyCode.UNUSED_EXCEPTION,
                exception.at(),
                exception.id() + " is among the " + role + ", so it is not honoured",
                "pass it with the policies");
    }
}
