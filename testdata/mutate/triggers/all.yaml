{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenants}
spec:
  rules:
  - name: label
    match: {any: [{resources: {kinds: [Namespace]}}]}
    mutate: {patchStrategicMerge: {metadata: {labels: {account: web}}}}
  - name: account
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate: {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: "{{ request.object.metadata.labels.account || 'other' }}"}
