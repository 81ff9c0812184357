apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: quota
  annotations:
    config.kubernetes.io/local-config: "true"
spec:
  rules:
  - name: quota
    match:
      any:
      - resources:
          kinds: [Namespace]
          selector:
            matchLabels: {team: "?*"}
    generate:
      apiVersion: v1
      kind: ResourceQuota
      name: pods
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        spec:
          hard: {pods: "20"}
