apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: later
spec:
  rules:
  - name: tier
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ConfigMap
      name: tier
      namespace: "{{ request.namespace }}"
      data: {data: {tier: "{{ request.object.metadata.labels.tier }}"}}
