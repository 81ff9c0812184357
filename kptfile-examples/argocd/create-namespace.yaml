# A kustomization and a chart with no Namespace in them. Argo CD creates it, and pregen gives it its NetworkPolicy.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: web
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/platform.git
    targetRevision: HEAD
    path: apps/web
    plugin:
      name: pregen
      parameters:
      - {name: policies, array: [../../policies]}
      - {name: impliedNamespaces, string: "true"}
      - {name: namespaceLabels, map: {team: retail}}
  destination:
    server: https://kubernetes.default.svc
    namespace: web
  syncPolicy:
    automated: {prune: true, selfHeal: true}
    syncOptions: [CreateNamespace=true]
    managedNamespaceMetadata:
      labels: {team: retail}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: cache
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/platform.git
    targetRevision: HEAD
    path: apps/cache
    plugin:
      name: pregen
      parameters:
      - {name: policies, array: [../../policies]}
      - {name: impliedNamespaces, string: "true"}
      - {name: namespaceLabels, map: {team: platform}}
  destination:
    server: https://kubernetes.default.svc
    namespace: cache
  syncPolicy:
    automated: {prune: true, selfHeal: true}
    syncOptions: [CreateNamespace=true]
    managedNamespaceMetadata:
      labels: {team: platform}
