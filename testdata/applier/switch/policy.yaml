apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: baseline
spec:
  rules:
  - name: settings
    match:
      any:
      - resources:
          kinds: [Namespace]
          selector:
            matchLabels: {team: "?*"}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: settings
      namespace: "{{ request.object.metadata.name }}"
      synchronize: false
      data:
        data:
          team: "{{ request.object.metadata.labels.team }}"
