apiVersion: kyverno.io/v1
kind: Policy
metadata: {name: tenant, namespace: shop}
spec:
  rules:
  - name: own
    match: {any: [{resources: {kinds: [ServiceAccount]}}]}
    generate: {apiVersion: v1, kind: ConfigMap, name: own, namespace: shop, synchronize: true, data: {}}
