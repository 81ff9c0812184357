apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: tenants, namespace: flux-system}
spec: {sourceRef: {kind: GitRepository, name: fleet}, path: ./tenants, targetNamespace: other}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: more, namespace: flux-system}
spec: {sourceRef: {kind: GitRepository, name: fleet}, path: ./more}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: generated, namespace: flux-system}
spec: {sourceRef: {kind: GitRepository, name: fleet}, path: ./generated}
