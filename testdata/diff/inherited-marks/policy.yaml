apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: web}
spec:
  rules:
  - name: service
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate: {namespace: shop, apiVersion: v1, kind: Service, name: web, data: {spec: {type: ExternalName, externalName: example.com}}}
