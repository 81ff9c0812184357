apiVersion: pregen.dev/v1alpha1
kind: Ledger # pregen's memory of earlier renders. Commit it; do not edit or apply it.
metadata: # +argocd:skip-file-rendering
  name: default
  annotations:
    config.kubernetes.io/local-config: "true"
rules:
- {rule: quota/copy, synchronize: true}
triggers:
- ResourceQuota/platform/model
departed: []
sources: []
skipped: []
unsynchronized: []
format: 1
