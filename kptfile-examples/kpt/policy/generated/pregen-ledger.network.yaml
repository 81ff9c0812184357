apiVersion: pregen.dev/v1alpha1 # +argocd:skip-file-rendering
kind: Ledger # pregen's memory of earlier renders. Commit it; do not edit or apply it.
metadata:
  name: network
  annotations:
    config.kubernetes.io/local-config: "true"
rules:
- {rule: network/default-deny, synchronize: true}
triggers:
- Namespace/search
- Namespace/shop
departed: []
sources: []
skipped: []
unsynchronized: []
onRuleDelete: []
format: 3
