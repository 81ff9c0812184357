apiVersion: pregen.dev/v1alpha1 # +argocd:skip-file-rendering
kind: Ledger # pregen's memory of earlier renders. Commit it; do not edit or apply it.
metadata:
  name: default
  annotations:
    config.kubernetes.io/local-config: "true"
rules:
- {rule: baseline/ca, synchronize: true, orphanDownstreamOnPolicyDelete: false}
- {rule: baseline/entry, synchronize: true}
- {rule: baseline/late, synchronize: true}
- {rule: baseline/settings, synchronize: false}
- {rule: old/give, synchronize: true, retired: true}
triggers:
- Namespace/search
- Namespace/shop
departed:
- Namespace/shared
sources:
- ConfigMap/platform/ca
skipped:
- {trigger: Namespace/search, rule: baseline/late, digest: "7723b0b22ba1"}
- {trigger: Namespace/search, rule: old/give, digest: "7723b0b22ba1"}
- {trigger: Namespace/shop, rule: baseline/late, digest: "93b6bcadfffe"}
- {trigger: Namespace/shop, rule: old/give, digest: "93b6bcadfffe"}
unsynchronized:
- {target: ConfigMap/search/settings, digest: "7723b0b22ba1"} # deleted by hand
- {target: ConfigMap/shop/settings}
onRuleDelete:
- {target: ConfigMap/search/ca, delete: true}
- {target: ConfigMap/shop/ca, delete: true}
format: 3
