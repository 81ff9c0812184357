apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: pull-secret
  annotations:
    config.kubernetes.io/function: |
      container:
        image: localhost/pregen:0.2.0
spec:
  rules:
  - name: pull-secret
    match:
      any:
      - resources:
          kinds: [Namespace]
          selector:
            matchLabels: {team: "?*"}
    generate:
      apiVersion: v1
      kind: Secret
      name: registry
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      clone: {namespace: platform, name: registry}
