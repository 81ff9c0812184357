apiVersion: pregen.dev/v1
kind: PolicySet
metadata: {name: tenants}
spec:
  policies: [policy.yaml]
  resources: [common.yaml]
  require:
  - {name: baseline, except: ["sandbox-*"], has: [NetworkPolicy/default-deny, ResourceQuota]}
  - {name: gold-quota, selector: {matchLabels: {tier: gold}}, has: [ResourceQuota/pods]}
  clusters:
  - {name: dev, out: out/dev}
  - {name: staging, resources: [staging.yaml], out: out/staging}
  - {name: prod, resources: [prod.yaml], out: out/prod}
