package dev.pregen.lifecycle;

import dev.pregen.support.Policies;

/** A policy of one rule that gives each tenant Namespace one ConfigMap, in any of the ways that a rule can. */
public record RuleSpec(String name, Form form, boolean synchronize, String target, String value, String extra) {
    public enum Form {
        DATA,
        CLONE,
        CLONE_LIST,
        FOREACH_DATA,
        FOREACH_CLONE,
        FOREACH_CLONE_LIST,
        CEL_DATA,
        CEL_FOREACH,
        CEL_CLONE,
        CEL_CLONE_LIST;

        boolean clones() {
            return name().contains("CLONE");
        }

        boolean cel() {
            return name().startsWith("CEL");
        }
    }

    public static RuleSpec of(Form form, boolean synchronize) {
        return new RuleSpec("first", form, synchronize, "one", "v1", "");
    }

    public RuleSpec named(String other) {
        return new RuleSpec(other, form, synchronize, target, value, extra);
    }

    public RuleSpec giving(String otherTarget) {
        return new RuleSpec(name, form, synchronize, otherTarget, value, extra);
    }

    public RuleSpec valued(String otherValue) {
        return new RuleSpec(name, form, synchronize, target, otherValue, extra);
    }

    public RuleSpec with(String flag, boolean on) {
        return new RuleSpec(
                name,
                form,
                synchronize,
                target,
                value,
                extra + flag + (form.cel() ? ": {enabled: " + on + "}, " : ": " + on + ", "));
    }

    public String yaml() {
        String metadata = "{name: " + name + ", annotations: {config.kubernetes.io/local-config: 'true'}}";
        return (form.cel() ? cel() : classic()).replace("{name: p}", metadata);
    }

    private String classic() {
        String what = form.name().startsWith("FOREACH") ? "{{ element }}" : target;
        String pattern = "namespace: '{{ request.object.metadata.name }}', "
                + (form.name().endsWith("LIST")
                        ? "cloneList: {namespace: platform, kinds: [v1/ConfigMap], selector: {matchLabels: {pick: "
                                + target + "}}}"
                        : "apiVersion: v1, kind: ConfigMap, name: '" + what + "', "
                                + (form.clones()
                                        ? "clone: {namespace: platform, name: " + target + "}"
                                        : "data: {data: {v: '" + value
                                                + "-{{ request.object.metadata.labels.size }}'}}"));
        return Policies.classic("", """
                name: give,
                match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {tenant: "yes"}}}}]},
                generate: {synchronize: %s, %s%s}""".formatted(
                        synchronize,
                        extra,
                        form.name().startsWith("FOREACH")
                                ? "foreach: [{list: \"['" + target + "']\", " + pattern + "}]"
                                : pattern));
    }

    private String cel() {
        String data = "{'apiVersion': 'v1', 'kind': 'ConfigMap', 'metadata': {'name': %s}, 'data': {'v': '" + value
                + "-' + object.metadata.labels.size}}";
        String apply = "generator.Apply(object.metadata.name, [%s])";
        String expression = switch (form) {
            case CEL_FOREACH -> "['" + target + "'].all(name, " + apply.formatted(data.replace("%s", "name")) + ")";
            case CEL_CLONE -> apply.formatted("resource.Get('v1', 'configmaps', 'platform', '" + target + "')");
            case CEL_CLONE_LIST ->
                apply.formatted("resource.List('v1', 'configmaps', 'platform', {'pick': '" + target + "'})");
            default -> apply.formatted(data.replace("%s", "'" + target + "'"));
        };
        return Policies.generatingPolicy("""
                evaluation: {%ssynchronize: {enabled: %s}}
                matchConstraints:
                  objectSelector: {matchLabels: {tenant: "yes"}}
                  resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [namespaces]}]
                generate:
                - expression: "%s"
                """.formatted(extra, synchronize, expression));
    }
}
