apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {tier: gold}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: web
  namespace: elsewhere
