apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: one}
spec:
  rules:
  - name: give
    match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {team: "?*"}}}}]}
    preconditions: {all: [{key: "{{ request.object.metadata.labels.tier }}", operator: Equals, value: gold}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: one
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data: {data: {a: b}}
