---
# Source: tenant/templates/namespace.yaml
apiVersion: v1
kind: Namespace
metadata:
  name: mail
  labels:
    team: messaging
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
  namespace: mail
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: network/default-deny
    pregen.dev/trigger: Namespace/mail
    pregen.dev/set: tenants
spec:
  podSelector: {}
  policyTypes:
  - Ingress
  - Egress
