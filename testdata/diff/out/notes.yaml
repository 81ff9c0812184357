apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: notes}
spec:
  rules:
  - name: main
    match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {tier: gold}}}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: notes
      namespace: "{{ request.name }}"
      synchronize: false
      data: {data: {text: plain}}
