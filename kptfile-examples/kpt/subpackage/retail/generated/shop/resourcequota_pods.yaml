apiVersion: v1
kind: ResourceQuota
metadata:
  name: pods
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: quota/quota
    pregen.dev/trigger: Namespace/shop
    pregen.dev/set: quota
spec:
  hard:
    pods: "20"
