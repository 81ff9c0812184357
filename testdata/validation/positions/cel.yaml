apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata:
  name: account
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{
        "apiVersion": dyn("v1"), "kind": dyn("ServiceAccount"), "metadata": dyn({"name": "ci"}),
        "automountServiceAccountToken": dyn("false")}])
