apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: tenant
spec:
  rules:
  - name: shared
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      namespace: "{{ request.object.metadata.name }}"
      cloneList: {namespace: default, kinds: [v1/ConfigMap, v1/Secret]}
