apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/deny
    pregen.dev/trigger: Namespace/shop
    pregen.dev/set: tenants
spec:
  podSelector: {}
  policyTypes:
  - Ingress
