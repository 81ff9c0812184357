apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: baseline
spec:
  rules:
  - name: pull
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: Secret
      name: registry
      namespace: "{{ request.namespace }}"
      clone: {namespace: platform, name: registry}
