apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenant}
spec:
  rules:
  - name: own
    match: {any: [{resources: {kinds: [ConfigMap], names: [other]}}]}
    generate: {apiVersion: v1, kind: ConfigMap, name: own, namespace: shop, data: {}}
