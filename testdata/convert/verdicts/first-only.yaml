apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: first-only
spec:
  applyRules: One
  rules:
  - name: small
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate: {apiVersion: v1, kind: ConfigMap, name: small, namespace: shop, data: {data: {a: b}}}
  - name: large
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate: {apiVersion: v1, kind: ConfigMap, name: large, namespace: shop, data: {data: {a: b}}}
