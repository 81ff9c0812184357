apiVersion: pregen.dev/v1alpha1 # +argocd:skip-file-rendering
kind: Ledger # pregen's memory of earlier renders. Commit it; do not edit or apply it.
metadata:
  name: default
  annotations:
    config.kubernetes.io/local-config: "true"
rules:
- {rule: settings/settings, synchronize: false}
triggers:
- Namespace/shop
departed: []
sources: []
skipped: []
unsynchronized:
- {target: ConfigMap/shop/settings}
onRuleDelete: []
format: 3
