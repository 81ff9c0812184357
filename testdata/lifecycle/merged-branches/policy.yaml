apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenant}
spec:
  rules:
  - name: own
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate: {apiVersion: v1, kind: ConfigMap, name: own, namespace: shop, data: {}}
