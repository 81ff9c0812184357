apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: share}
spec:
  rules:
  - name: ca
    match: {any: [{resources: {kinds: [ConfigMap], selector: {matchLabels: {share: "true"}}}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: ca
      namespace: shop
      data: {data: {seen: "true"}}
