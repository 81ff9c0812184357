apiVersion: v1
kind: ResourceQuota
metadata:
  name: pods
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/quota
    pregen.dev/trigger: Namespace/shop
    pregen.dev/set: tenants
spec:
  hard:
    pods: "4"
