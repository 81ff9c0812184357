apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: baseline
spec:
  rules:
  - name: copy
    match:
      any:
      - resources:
          kinds: [Namespace]
          selector:
            matchLabels: {team: "?*"}
    context:
    - name: source
      apiCall: {urlPath: /api/v1/namespaces/platform/secrets/registry}
    generate:
      apiVersion: v1
      kind: Secret
      name: registry
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        data:
          other: "{{ source.data.token }}"
