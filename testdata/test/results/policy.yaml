apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: teams}
spec:
  rules:
  - name: settings
    match: &all {any: [{resources: {kinds: [Namespace]}}]}
    context: [{name: cluster, apiCall: {urlPath: /api/v1/namespaces/platform/configmaps/cluster, jmesPath: data}}]
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: settings
      namespace: "{{ request.name }}"
      data: {data: {team: "{{ request.object.metadata.labels.team }}", region: "{{ cluster.region }}"}}
  - name: token
    match: *all
    exclude: {any: [{resources: {names: [bare]}}]}
    generate: {apiVersion: v1, kind: Secret, name: token, namespace: "{{ request.name }}", clone: {namespace: vault, name: token}}
  - name: labelled
    match: *all
    validate: {pattern: {metadata: {labels: {team: "?*"}}}}
