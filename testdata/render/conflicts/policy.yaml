apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: baseline
spec:
  rules:
  - name: first
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: false
      apiVersion: v1
      kind: ConfigMap
      name: settings
      namespace: "{{ request.namespace }}"
      data: {data: {a: b}}
  - name: second
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ConfigMap
      name: settings
      namespace: "{{ request.namespace }}"
      data: {data: {a: b}} # second
