apiVersion: v1
kind: ResourceQuota
metadata:
  name: compute
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: quota/copy
    pregen.dev/trigger: ResourceQuota/platform/model
spec:
  hard:
    requests.memory: "2048Mi"
    pods: 5
