apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {tenant: "yes", team: retail}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: ca, namespace: platform}
data: {ca.crt: none}
