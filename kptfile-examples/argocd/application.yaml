apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: tenants
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/platform.git
    targetRevision: HEAD
    path: apps/manifests
    plugin:
      name: pregen
  destination:
    server: https://kubernetes.default.svc
    namespace: platform
  syncPolicy:
    automated: {prune: true, selfHeal: true}
    # This option and ignoreDifferences keep live edits to the objects of rules with synchronize: false.
    syncOptions: [RespectIgnoreDifferences=true]
  ignoreDifferences:
  - group: "*"
    kind: "*"
    jqPathExpressions:
    - select(.metadata.labels["pregen.dev/synchronize"] == "false") | (.data, .binaryData, .stringData, .spec, .rules, .subjects)
