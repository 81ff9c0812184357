apiVersion: pregen.dev/v1alpha1
kind: Ledger # pregen's memory of earlier renders. Commit it; do not edit or apply it.
metadata: # +argocd:skip-file-rendering
  name: default
  annotations:
    config.kubernetes.io/local-config: "true"
rules:
- {rule: baseline/ca, synchronize: true, orphanDownstreamOnPolicyDelete: false}
- {rule: baseline/entry, synchronize: true}
- {rule: baseline/late, synchronize: true}
- {rule: baseline/settings, synchronize: false}
triggers:
- Namespace/search
- Namespace/shop
departed:
- Namespace/shared
sources:
- ConfigMap/platform/ca
skipped:
- {trigger: Namespace/search, rule: baseline/late, digest: "7723b0b22ba1"}
- {trigger: Namespace/shop, rule: baseline/late, digest: "93b6bcadfffe"}
unsynchronized:
- {target: ConfigMap/search/settings, digest: "7723b0b22ba1"}
- {target: ConfigMap/shop/settings, digest: "93b6bcadfffe"}
format: 1
