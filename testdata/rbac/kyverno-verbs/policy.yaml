apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: copy}
spec:
  rules:
  - name: login
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate: {namespace: shop, apiVersion: v1, kind: Secret, name: login, clone: {namespace: platform, name: login}}
