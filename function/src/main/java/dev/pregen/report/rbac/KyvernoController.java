package dev.pregen.report.rbac;

import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.stream.Stream;

/** The two controllers that run generate rules, and what Kyverno's Helm chart grants them when no value is changed. */
enum KyvernoController {
    BACKGROUND("background-controller", """
            - {apiGroups: [""], verbs: &write [create, update, patch, delete], resources: [configmaps, resourcequotas, limitranges]}
            - {apiGroups: [networking.k8s.io], verbs: *write, resources: [ingresses, ingressclasses, networkpolicies]}
            - {apiGroups: [rbac.authorization.k8s.io], verbs: *write, resources: [roles, rolebindings]}
            - {apiGroups: [resource.k8s.io], verbs: *write, resources: [resourceclaims, resourceclaimtemplates]}
            - {apiGroups: [kyverno.io], verbs: [get, list, watch], resources: [globalcontextentries]}
            """),
    ADMISSION("admission-controller", """
            - {apiGroups: [rbac.authorization.k8s.io], verbs: [list, watch], resources: [roles, clusterroles, rolebindings, clusterrolebindings]}
            - {apiGroups: [kyverno.io], verbs: [get, list, watch], resources: [globalcontextentries]}
            """);

    /** The built-in role view of Kubernetes 1.34. Both controllers are bound to it. */
    private static final String VIEW = """
            - {apiGroups: [""], verbs: &read [get, list, watch], resources: [bindings, configmaps, endpoints, events, limitranges,
                namespaces, namespaces/status, persistentvolumeclaims, persistentvolumeclaims/status, pods, pods/log, pods/status,
                replicationcontrollers, replicationcontrollers/scale, replicationcontrollers/status, resourcequotas,
                resourcequotas/status, serviceaccounts, services, services/status]}
            - {apiGroups: [apps], verbs: *read, resources: [controllerrevisions, statefulsets, statefulsets/scale, statefulsets/status]}
            - {apiGroups: [apps, extensions], verbs: *read, resources: [daemonsets, daemonsets/status, deployments,
                deployments/scale, deployments/status, replicasets, replicasets/scale, replicasets/status]}
            - {apiGroups: [autoscaling], verbs: *read, resources: [horizontalpodautoscalers, horizontalpodautoscalers/status]}
            - {apiGroups: [batch], verbs: *read, resources: [cronjobs, cronjobs/status, jobs, jobs/status]}
            - {apiGroups: [discovery.k8s.io], verbs: *read, resources: [endpointslices]}
            - {apiGroups: [extensions], verbs: *read, resources: [replicationcontrollers/scale]}
            - {apiGroups: [networking.k8s.io, extensions], verbs: *read, resources: [ingresses, ingresses/status, networkpolicies]}
            - {apiGroups: [policy], verbs: *read, resources: [poddisruptionbudgets, poddisruptionbudgets/status]}
            - {apiGroups: [resource.k8s.io], verbs: *read, resources: [resourceclaims, resourceclaims/status, resourceclaimtemplates]}
            """;

    final String word;
    private final String rules;

    KyvernoController(String word, String rules) {
        this.word = word;
        this.rules = rules;
    }

    /** A ClusterRole with these labels becomes part of the controller's own. */
    Mapping aggregationLabels() {
        return Mapping.of("rbac.kyverno.io/aggregate-to-" + word, "true");
    }

    Account stockAccount() {
        return new Account("kyverno", "kyverno-" + word);
    }

    List<Permission> stockPermissions() {
        return Permission.in(Yaml.parse(VIEW + rules).list());
    }

    /** The chart's roles and bindings. Of Kyverno's own kinds they have only those that a policy would read. */
    List<Resource> stockObjects() {
        String name = "kyverno:" + word;
        Mapping chart = Mapping.of("app.kubernetes.io/component", word)
                .with("app.kubernetes.io/instance", "kyverno")
                .with("app.kubernetes.io/part-of", "kyverno");
        return resources(
                Rbac.aggregatingRole(name, Mapping.empty(), List.of(aggregationLabels(), chart)),
                part(name + ":core", chart, rules),
                Rbac.binding(name, name, stockAccount()),
                Rbac.binding(name + ":view", "view", stockAccount()));
    }

    /** The role view, and the part of it that Kubernetes supplies. Other ClusterRoles can add to it by a label. */
    static List<Resource> viewRoles() {
        Mapping toView = Mapping.of(Rbac.GROUP + "/aggregate-to-view", "true");
        Mapping toEdit = Mapping.of(Rbac.GROUP + "/aggregate-to-edit", "true");
        return resources(
                Rbac.aggregatingRole("view", toEdit, List.of(toView)), part("system:aggregate-to-view", toView, VIEW));
    }

    private static Mapping part(String name, Mapping labels, String rules) {
        return Rbac.clusterRole(name, labels, List.of()).with("rules", Yaml.parse(rules));
    }

    private static List<Resource> resources(Node... objects) {
        return Stream.of(objects).map(Resource::of).toList();
    }
}
