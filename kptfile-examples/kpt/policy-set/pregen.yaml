apiVersion: pregen.dev/v1
kind: PolicySet
metadata:
  name: tenants
  annotations:
    config.kubernetes.io/local-config: "true"
spec:
  policies: [policies/]
  resources: [namespaces.yaml]
  context: [sources/]
