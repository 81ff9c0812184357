apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: large
spec:
  rules:
  - name: clone
    match:
      any:
      - resources:
          kinds: [Namespace]
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: large
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      clone: {namespace: platform, name: large}
