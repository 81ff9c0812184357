apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: cl}
spec:
  rules:
  - name: list
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      namespace: "{{request.object.metadata.name}}"
      synchronize: true
      cloneList: {namespace: platform, kinds: [v1/Secret, v1/ConfigMap], selector: {matchLabels: {share: "true"}}}
