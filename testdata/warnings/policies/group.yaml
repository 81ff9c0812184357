apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: settings}
spec:
  rules:
  - name: give
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: network.k8s.io/v1
      kind: NetworkPolicy
      name: settings
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data: {spec: {podSelector: {}}}
