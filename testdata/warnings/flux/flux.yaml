apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: tenants, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: fleet}
  path: ./tenants
  postBuild: {substituteFrom: [{kind: Secret, name: tokens}]}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: partner, namespace: flux-system}
spec: {sourceRef: {kind: GitRepository, name: partner}, path: ./deploy}
