apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: copies}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  evaluation:
    synchronize: {enabled: true}
  matchConditions:
  - {name: has-team, expression: has(object.metadata.labels.team)}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [
        resource.Get("v1", "configmaps", "platform", "proxy"),
        resource.List("v1", "configmaps", "platform", {"shared": "true"})])
