apiVersion: pregen.dev/v1alpha1
kind: Ledger # pregen's memory of earlier renders. Commit it; do not edit or apply it.
metadata: # +argocd:skip-file-rendering
  name: tenants
  annotations:
    config.kubernetes.io/local-config: "true"
rules:
- {rule: tenant-baseline/quota, synchronize: true}
triggers:
- Namespace/billing
- Namespace/search
- Namespace/shop
departed: []
sources: []
skipped: []
unsynchronized: []
format: 1
