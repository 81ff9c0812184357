apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: one}
spec:
  rules:
  - name: give
    match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {team: "?*"}}}}]}
    context:
    - {name: secrets, apiCall: {urlPath: /api/v1/namespaces/platform/secrets, jmesPath: length(items)}}
    preconditions: {all: [{key: "{{ secrets }}", operator: GreaterThan, value: 0}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: one
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data: {data: {a: b}}
