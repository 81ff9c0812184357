apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: ca-bundle
  annotations:
    config.kubernetes.io/function: |
      exec:
        path: pregen
spec:
  rules:
  - name: ca-bundle
    match:
      any:
      - resources:
          kinds: [Namespace]
          selector:
            matchLabels: {team: "?*"}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: ca-bundle
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      clone: {namespace: platform, name: ca-bundle}
