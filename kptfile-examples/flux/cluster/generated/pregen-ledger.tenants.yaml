apiVersion: pregen.dev/v1alpha1 # +argocd:skip-file-rendering
kind: Ledger # pregen's memory of earlier renders. Commit it; do not edit or apply it.
metadata:
  name: tenants
  annotations:
    config.kubernetes.io/local-config: "true"
rules:
- {rule: baseline/default-deny, synchronize: true}
- {rule: baseline/pull-secret, synchronize: true}
- {rule: baseline/settings, synchronize: false}
triggers:
- Namespace/platform
- Namespace/shop
departed: []
sources:
- Secret/platform/registry
skipped: []
unsynchronized:
- {target: ConfigMap/shop/settings}
onRuleDelete: []
format: 3
