apiVersion: pregen.dev/v1
kind: PolicySet
metadata: {name: tenants}
spec:
  policies: [policy.yaml]
  resources: [flux.yaml, tenants]
  out: generated
  options: {applier: flux}
