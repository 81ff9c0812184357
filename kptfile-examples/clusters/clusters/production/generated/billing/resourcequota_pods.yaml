apiVersion: v1
kind: ResourceQuota
metadata:
  name: pods
  namespace: billing
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: tenant-baseline/quota
    pregen.dev/trigger: Namespace/billing
    pregen.dev/set: tenants
spec:
  hard:
    pods: "50"
