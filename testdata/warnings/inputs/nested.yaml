apiVersion: pregen.dev/v1
kind: PolicySet
metadata: {name: tenants}
spec:
  policies: [policy.yaml]
  resources: [ns]
  clusters: [{name: dev, resources: [ns/dev]}]
