apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: script}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - template:
      interpolate: cel
      value: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: greet-(( object.metadata.name ))
          namespace: (( object.metadata.name ))
          labels: (( object.metadata.labels ))
        data:
          verbose: on
          run.sh: |
            echo (( object.metadata.labels.?team.orValue("nobody") )) $\((1 + 2))
