apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: idle}
spec:
  rules:
  - name: give
    match: {any: [{resources: {kinds: [Service], selector: {matchLabels: {team: "?*"}}}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: idle
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data: {data: {a: b}}
