apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: baseline
spec:
  rules:
  - name: entry
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: false
      apiVersion: v1
      kind: ConfigMap
      name: "{{ request.name }}"
      namespace: shared
      data: {data: {team: "{{ request.object.metadata.labels.team }}"}}
