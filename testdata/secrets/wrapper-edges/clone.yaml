apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenant}
spec:
  rules:
  - name: own
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate: {namespace: shop, cloneList: {namespace: default, kinds: [v1/Secret]}}
