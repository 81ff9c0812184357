apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: share}
spec:
  rules:
  - name: ca
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      namespace: shop
      cloneList: {namespace: platform, kinds: [v1/ConfigMap], selector: {matchLabels: {share: "true"}}}
