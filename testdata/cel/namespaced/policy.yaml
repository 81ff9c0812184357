apiVersion: policies.kyverno.io/v1
kind: NamespacedGeneratingPolicy
metadata: {name: address, namespace: shop}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [services]}
  generate:
  - expression: >-
      generator.apply([{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": object.metadata.name},
        "data": {"services": string(size(resource.list("v1", "services").items))}}])
