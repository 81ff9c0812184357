apiVersion: policies.kyverno.io/v1
kind: MutatingPolicy
metadata:
  name: shop-cpu
spec:
  evaluation:
    skipBackgroundRequests: false
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [resourcequotas]}
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: shop}
  mutations:
  - patchType: ApplyConfiguration
    applyConfiguration:
      expression: 'Object{spec: Object.spec{hard: {"requests.cpu": "16"}}}'
