apiVersion: pregen.dev/v1alpha1 # +argocd:skip-file-rendering
kind: Ledger # pregen's memory of earlier renders. Commit it; do not edit or apply it.
metadata:
  name: quota
  annotations:
    config.kubernetes.io/local-config: "true"
rules:
- {rule: quota/quota, synchronize: true}
triggers:
- Namespace/shop
departed: []
sources: []
skipped: []
unsynchronized: []
onRuleDelete: []
format: 3
