apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: robot}
spec:
  evaluation: {synchronize: {enabled: false}}
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [namespaces]}]
  generate:
  - template:
      value: "{apiVersion: example.com/v1, kind: Robot, metadata: {name: robot, namespace: shop}}"
