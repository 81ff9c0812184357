apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: baseline}
spec:
  rules:
  - name: about
    match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {team: "?*"}}}}]}
    generate: {apiVersion: v1, kind: ConfigMap, name: about, namespace: shop, synchronize: true, data: {data: {a: b}}}
