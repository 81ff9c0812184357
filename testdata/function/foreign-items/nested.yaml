apiVersion: config.kubernetes.io/v1
kind: ResourceList
items:
- apiVersion: pregen.dev/v1alpha1
  kind: Ledger
  metadata:
    name: default
    annotations: {internal.config.kubernetes.io/path: team/generated/pregen-ledger.yaml}
  rules: []
  triggers: []
  departed: []
  sources: []
  skipped: []
  unsynchronized: []
  format: 1
