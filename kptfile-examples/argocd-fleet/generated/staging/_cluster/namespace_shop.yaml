apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    tier: bronze
    app.kubernetes.io/managed-by: pregen
  annotations:
    argocd.argoproj.io/sync-options: "Prune=false,Delete=false"
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    kustomize.toolkit.fluxcd.io/prune: disabled
    cli-utils.sigs.k8s.io/on-remove: keep
    pregen.dev/rule: implied-namespaces.pregen.dev
    pregen.dev/trigger: Namespace/shop
    pregen.dev/set: tenants
