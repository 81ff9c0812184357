apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: note}
spec:
  webhookConfiguration:
    matchConditions:
    - {name: has-team, expression: has(object.metadata.labels.team)}
  rules:
  - name: note
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate: {apiVersion: v1, kind: ConfigMap, name: note, namespace: "{{ request.name }}", data: {data: {a: b}}}
