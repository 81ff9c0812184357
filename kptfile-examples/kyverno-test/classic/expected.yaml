apiVersion: v1
kind: ConfigMap
metadata: {name: web-settings, namespace: shop}
data: {region: north, createdBy: release-bot}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: trust, namespace: shop}
data: {issuer: internal}
