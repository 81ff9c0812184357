apiVersion: pregen.dev/v1alpha1 # +argocd:skip-file-rendering
kind: Ledger # pregen's memory of earlier renders. Commit it; do not edit or apply it.
metadata:
  name: tenants
  annotations:
    config.kubernetes.io/local-config: "true"
rules:
- {rule: baseline/deny, synchronize: true}
- {rule: baseline/quota, synchronize: true}
- {rule: implied-namespaces.pregen.dev, synchronize: true, orphanDownstreamOnPolicyDelete: false}
triggers:
- Namespace/lab
- Namespace/shop
departed: []
sources: []
skipped: []
unsynchronized: []
onRuleDelete: []
format: 3
