apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {memory: 2GB}
---
apiVersion: v1
kind: Namespace
metadata:
  name: search
  labels: {memory: 1Gi}
---
apiVersion: v1
kind: Namespace
metadata:
  name: store
  labels: {memory: lots}
