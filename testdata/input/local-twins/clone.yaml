apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: share}
spec:
  rules:
  - name: ca
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: ca
      namespace: shop
      clone: {namespace: platform, name: ca}
