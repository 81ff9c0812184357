apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: first
spec:
  rules:
  - name: give
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ConfigMap
      name: settings
      namespace: "{{ request.namespace }}"
      data: {data: {team: "{{ request.object.metadata.labels.team }}"}}
