apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: settings}
spec:
  background: false
  rules:
  - name: give
    match: {any: [{resources: {kinds: [Namespace]}}], subjects: [{kind: User, name: ci}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: settings
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data: {data: {team: "{{ request.object.metadata.labels.team }}"}}
