apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: note}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "note"},
        "data": {"value": exceptions.allowedValues.join(",")}}])
---
apiVersion: policies.kyverno.io/v1
kind: PolicyException
metadata: {name: not-lab}
spec:
  policyRefs: [{name: note, kind: GeneratingPolicy}]
  matchConditions: [{name: lab, expression: object.metadata.name == "lab"}]
---
apiVersion: policies.kyverno.io/v1
kind: PolicyException
metadata: {name: extras}
spec:
  policyRefs: [{name: note, kind: GeneratingPolicy}]
  allowedValues: [gpu, arm]
