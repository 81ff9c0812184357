apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata:
  name: pull
spec:
  evaluation:
    synchronize: {enabled: true}
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: generator.Apply(object.metadata.name, [resource.Get('v1', 'secrets', 'platform', 'registry')])
