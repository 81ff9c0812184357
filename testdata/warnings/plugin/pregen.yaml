apiVersion: pregen.dev/v1
kind: PolicySet
metadata: {name: tenants}
spec:
  policies: [policy.yaml]
  resources: [app]
  options: {maxDeletions: 5}
