apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenant}
spec:
  background: false
  rules:
  - name: own
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: own
      namespace: shop
      synchronize: true
      data: {data: {creator: "{{ request.userInfo.username }}"}}
