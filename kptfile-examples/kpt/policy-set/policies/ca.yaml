apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: ca
  annotations:
    config.kubernetes.io/local-config: "true"
spec:
  rules:
  - name: ca
    match:
      any:
      - resources:
          kinds: [Namespace]
          selector:
            matchLabels: {team: "?*"}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: ca
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      clone: {namespace: platform, name: ca}
