apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: teams}
spec:
  rules:
  - name: name
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: team
      namespace: "{{ request.name }}"
      synchronize: true
      data: {data: {team: "{{ request.object.metadata.labels.team }}"}}
  - name: token
    match: {any: [{resources: {kinds: [Secret]}}]}
    context:
    - name: owner
      apiCall: {urlPath: "/api/v1/namespaces/a/configmaps/{{ base64_decode(request.object.data.value) }}", default: nobody}
    preconditions:
      all: [{key: "{{ base64_decode(request.object.data.value) }}", operator: Equals, value: "{{ owner }}"}]
    generate: {apiVersion: v1, kind: ConfigMap, name: seen, namespace: a}
