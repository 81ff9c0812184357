apiVersion: pregen.dev/v1
kind: PolicySet
metadata: {name: default}
spec:
  policies: [policies.yaml]
  resources: [resources.yaml]
  exclude: [resource-list.yaml]
  require: [{name: quota, selector: {matchLabels: {tier: gold}}, except: ["sandbox-*"], has: [ResourceQuota]}]
  out: generated
