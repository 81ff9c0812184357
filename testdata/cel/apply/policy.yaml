apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: stages}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  matchConditions:
  - {name: has-team, expression: has(object.metadata.labels.team)}
  variables:
  - {name: unused, expression: object.spec.absent}
  - {name: team, expression: object.metadata.labels.team.upperAscii()}
  generate:
  - expression: >-
      ["dev", "prod"].all(stage, generator.apply(object.metadata.name, [{
        "apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": stage, "namespace": "ignored"},
        "data": {"team": variables.team, "memory": string(quantity("1Gi").asInteger())}}]))
  - expression: >-
      generator.Apply(object.metadata.name, [{
        "apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {"name": object.metadata.name}}])
