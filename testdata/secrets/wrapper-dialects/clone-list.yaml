apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: baseline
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
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      cloneList:
        namespace: platform
        kinds: [v1/Secret]
        selector:
          matchLabels: {shared: "true"}
