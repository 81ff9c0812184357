apiVersion: pregen.dev/v1
kind: PolicySet
metadata: {name: tenants}
spec:
  policies: [policy.yaml]
  resources: [common.yaml]
  clusters: [{name: dev}, {name: prod, resources: [prod.yaml]}]
