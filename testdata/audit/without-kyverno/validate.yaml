apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: small}
spec:
  rules:
  - name: pods
    match: {any: [{resources: {kinds: [ResourceQuota]}}]}
    validate: {pattern: {spec: {hard: {pods: "<=50"}}}}
