apiVersion: v1
kind: Namespace
metadata:
  labels:
    team: discovery
  name: search
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    team: retail
  name: shop
---
apiVersion: v1
data:
  issuer: Société Exemple
kind: ConfigMap
metadata:
  annotations:
    pregen.dev/rule: baseline/ca
    pregen.dev/set: tenants
    pregen.dev/source: ConfigMap/platform/ca
    pregen.dev/trigger: Namespace/search
  labels:
    app.kubernetes.io/managed-by: pregen
  name: ca
  namespace: search
---
apiVersion: v1
data:
  issuer: Société Exemple
kind: ConfigMap
metadata:
  annotations:
    pregen.dev/rule: baseline/ca
    pregen.dev/set: tenants
    pregen.dev/source: ConfigMap/platform/ca
    pregen.dev/trigger: Namespace/shop
  labels:
    app.kubernetes.io/managed-by: pregen
  name: ca
  namespace: shop
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  annotations:
    pregen.dev/rule: baseline/default-deny
    pregen.dev/set: tenants
    pregen.dev/trigger: Namespace/search
  labels:
    app.kubernetes.io/managed-by: pregen
  name: default-deny
  namespace: search
spec:
  podSelector: {}
  policyTypes:
  - Ingress
  - Egress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  annotations:
    pregen.dev/rule: baseline/default-deny
    pregen.dev/set: tenants
    pregen.dev/trigger: Namespace/shop
  labels:
    app.kubernetes.io/managed-by: pregen
  name: default-deny
  namespace: shop
spec:
  podSelector: {}
  policyTypes:
  - Ingress
  - Egress
