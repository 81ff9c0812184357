# Each trigger lists all Namespaces, so a copy for each would take quadratic time.
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: lists
spec:
  rules:
  - name: count
    match: {any: [{resources: {kinds: [Namespace]}}]}
    context:
    - {name: all, apiCall: {urlPath: /api/v1/namespaces}}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: count
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data: {data: {count: "of {{ length(all.items) }}"}}
---
apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata:
  name: lists
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{'apiVersion': 'v1', 'kind': 'ConfigMap', 'metadata': {'name':
      'cel-count'}, 'data': {'count': string(size(resource.List('v1', 'namespaces', '').items))}}])
