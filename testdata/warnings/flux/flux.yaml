apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: tenants, namespace: flux-system}
spec: {sourceRef: {kind: GitRepository, name: fleet}, path: ./tenants, targetNamespace: other}
