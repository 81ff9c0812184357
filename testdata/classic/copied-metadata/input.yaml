apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: copy}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [networking.k8s.io], apiVersions: [v1], operations: [CREATE], resources: [networkpolicies]}]
  generate:
  - expression: generator.Apply("b", [object])
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: whole}
spec:
  rules:
  - name: r
    match: {any: [{resources: {kinds: [NetworkPolicy]}}]}
    generate: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, name: x, namespace: c, data: {metadata: "{{ request.object.metadata }}", spec: "{{ request.object.spec }}"}}
---
{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: np, namespace: a}, spec: {podSelector: {}}}
