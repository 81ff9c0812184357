apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: expressions}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  matchConditions:
  - {name: not-a-test, expression: size(object.metadata.name)}
  variables:
  - {name: team, expression: object.metadata.labels.team}
  - name: unbalanced
    expression: |
      ["a",
       "b")
  generate:
  - expression: generator.Apply(variables.taem, [])
  - expression: generator.Apply([])
  - template:
      interpolate: cel
      value: |
        metadata:
          name: (( team ))
---
apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: fields}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  evaluation:
    synchronize: true
  generates: []
