apiVersion: pregen.dev/v1
kind: PolicySet
metadata:
  name: tenants
  annotations:
    config.kubernetes.io/function: |
      container:
        image: localhost/pregen:0.2.0
        mounts:
        - {type: bind, src: ./inputs, dst: /source/inputs}
spec:
  policies: [inputs/policy.yaml]
  resources: [inputs/namespaces.yaml]
  context: [inputs/ca.yaml]
