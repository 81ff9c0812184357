apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: settings}
spec:
  applyRules: One
  rules:
  - name: give
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: settings
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data: {data: {team: "{{ request.object.metadata.labels.team }}"}}
  - name: also
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: other
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data: {data: {team: "{{ request.object.metadata.labels.team }}"}}
