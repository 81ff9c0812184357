apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: once}
spec:
  rules:
  - name: give
    match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {team: "?*"}}}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: once
      namespace: "{{ request.object.metadata.name }}"
      synchronize: false
      data: {data: {a: b}}
