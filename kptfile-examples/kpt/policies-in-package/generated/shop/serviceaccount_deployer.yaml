apiVersion: v1
kind: ServiceAccount
metadata:
  name: deployer
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: deployer
    pregen.dev/trigger: Namespace/shop
