apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: network}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "note"},
        "data": {"value": http.Get("https://example.invalid").body}}])
---
apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: chance}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "note"},
        "data": {"value": random()}}])
---
apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: loop}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "note"},
        "data": {"value": string(lists.range(3000).all(a, lists.range(3000).all(b, true)) || true)}}])
