apiVersion: pregen.dev/v1
kind: PolicySet
metadata:
  name: tenants
  annotations:
    config.kubernetes.io/function: |
      exec:
        path: pregen
spec:
  policies: [inputs/policy.yaml]
  resources: [inputs/namespaces.yaml]
  context: [inputs/ca.yaml]
