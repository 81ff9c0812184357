---
apiVersion: v1
kind: Namespace
metadata:
  name: platform
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    team: retail
---
# The policy clones the Secret that this produces. pregen clones this instead, so no credential is in Git.
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: registry
  namespace: platform
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: vault}
  dataFrom:
  - extract: {key: registry}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: shop
  labels:
    pregen.dev/synchronize: "false"
    app.kubernetes.io/managed-by: pregen
  annotations:
    argocd.argoproj.io/sync-options: "Prune=false,Delete=false"
    argocd.argoproj.io/compare-options: IgnoreExtraneous
    pregen.dev/rule: baseline/settings
    pregen.dev/trigger: Namespace/shop
data:
  team: retail
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: registry
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/pull-secret
    pregen.dev/trigger: Namespace/shop
    pregen.dev/source: Secret/platform/registry
spec:
  secretStoreRef:
    kind: ClusterSecretStore
    name: vault
  dataFrom:
  - extract:
      key: registry
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/default-deny
    pregen.dev/trigger: Namespace/shop
spec:
  podSelector: {}
  policyTypes:
  - Ingress
  - Egress
