apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenant}
spec:
  rules:
  - name: own
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    context: [{name: values, apiCall: {urlPath: /api/v1/namespaces/platform/secrets/registry, jmesPath: data}}]
    generate:
      apiVersion: v1
      kind: Secret
      name: own
      namespace: shop
      synchronize: true
      data: {data: "{{ values }}"}
