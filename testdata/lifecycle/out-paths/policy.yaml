apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: base
spec:
  rules:
  - name: cm
    match:
      any:
      - resources:
          kinds: [Namespace]
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: c
      namespace: "{{request.object.metadata.name}}"
      synchronize: true
      data:
        data:
          tier: "{{request.object.metadata.labels.tier}}"
