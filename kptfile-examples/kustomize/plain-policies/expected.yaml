apiVersion: v1
kind: Namespace
metadata:
  labels:
    team: retail
  name: shop
---
apiVersion: v1
kind: ResourceQuota
metadata:
  annotations:
    pregen.dev/rule: quota/quota
    pregen.dev/set: quota
    pregen.dev/trigger: Namespace/shop
  labels:
    app.kubernetes.io/managed-by: pregen
  name: pods
  namespace: shop
spec:
  hard:
    pods: "20"
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  annotations:
    pregen.dev/rule: network/default-deny
    pregen.dev/set: network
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
