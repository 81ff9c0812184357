apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
  namespace: search
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: network/default-deny
    pregen.dev/trigger: Namespace/search
    pregen.dev/set: network
spec:
  podSelector: {}
  policyTypes:
  - Ingress
  - Egress
