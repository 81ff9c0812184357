apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: lasting}
spec:
  rules:
  - name: give
    match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {team: "?*"}}}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: lasting
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      orphanDownstreamOnPolicyDelete: true
      data: {data: {a: b}}
