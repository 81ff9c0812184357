apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: on-delete}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [DELETE], resources: [namespaces]}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "note"},
        "data": {"value": "gone"}}])
