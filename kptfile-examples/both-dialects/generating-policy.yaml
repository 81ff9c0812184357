apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata:
  name: tenant-baseline
spec:
  evaluation:
    synchronize: {enabled: true}
  matchConstraints:
    resourceRules:
    - apiGroups: [""]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [namespaces]
    objectSelector:
      matchExpressions: [{key: team, operator: Exists}]
  variables:
  - name: cpu
    expression: 'object.metadata.labels.?tier.orValue("") == "gold" ? "16" : "4"'
  generate:
  - template:
      interpolate: cel
      value: |
        apiVersion: v1
        kind: ResourceQuota
        metadata:
          name: compute
          namespace: (( object.metadata.name ))
        spec:
          hard:
            requests.cpu: (( variables.cpu ))
  - expression: >-
      generator.Apply(object.metadata.name, [resource.Get("v1", "configmaps", "platform", "ca-bundle")])
