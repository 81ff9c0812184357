apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: web}
spec:
  rules:
  - name: deployment
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: apps/v1
      kind: Deployment
      name: web
      namespace: "{{ request.object.metadata.name }}"
      data:
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: a, image: a, tty: false}, {name: b, image: b}]}
