apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: settings}
spec:
  rules:
  - name: main
    match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {tier: gold}}}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: settings
      namespace: "{{ request.name }}"
      synchronize: true
      data: {data: {level: info, url: "https://{{ request.name }}.old.example"}}
