---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    team: finance
  name: billing
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
  namespace: billing
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: network/default-deny
    pregen.dev/trigger: Namespace/billing
    pregen.dev/set: tenants
spec:
  podSelector: {}
  policyTypes:
  - Ingress
  - Egress
