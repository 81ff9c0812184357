apiVersion: v1
kind: ConfigMap
metadata: {name: classic, namespace: shop}
data: {team: retail, reason: admin}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: cel, namespace: shop}
data: {team: retail, ticket: T-1}
