apiVersion: pregen.dev/v1
kind: PolicySet
metadata: {name: flux}
spec:
  policies: [../policies.yaml]
  resources: [sync.yaml]
  context: [../resources.yaml]
  sources: {GitRepository/flux-system/flux-system: .}
  options: {strict: false}
