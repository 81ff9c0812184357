apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: network
  annotations:
    config.kubernetes.io/local-config: "true"
spec:
  rules:
  - name: default-deny
    match:
      any:
      - resources:
          kinds: [Namespace]
          selector:
            matchLabels: {team: "?*"}
    generate:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      name: default-deny
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        spec:
          podSelector: {}
          policyTypes: [Ingress, Egress]
---
apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata:
  name: deployer
  annotations:
    config.kubernetes.io/local-config: "true"
spec:
  evaluation:
    synchronize: {enabled: true}
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: |
      generator.Apply(object.metadata.name, [
        {'apiVersion': dyn('v1'), 'kind': dyn('ServiceAccount'), 'metadata': dyn({'name': 'deployer'})}
      ])
