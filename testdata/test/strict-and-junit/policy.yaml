apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: region}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}]
  generate:
  - expression: globalContext.Get("site", "") == null
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: labels}
spec:
  rules:
  - name: team
    match: {any: [{resources: {kinds: [Namespace]}}]}
    validate: {pattern: {metadata: {labels: {team: "?*"}}}}
