apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: missing-key}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "note"},
        "data": {"value": object.metadata.labels.team}}])
---
apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: bad-value}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "note"},
        "data": {"value": string(quantity(object.kind).asInteger())}}])
---
apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: absent-object}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "note"},
        "data": {"value": resource.Get("v1", "configmaps", "platform", "sizes").data.small}}])
---
apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: secret}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "note"},
        "data": {"value": string(int(resource.Get("v1", "secrets", "platform", "token").data.value))}}])
