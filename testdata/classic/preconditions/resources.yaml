apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {memory: 2048Mi}
---
apiVersion: v1
kind: Namespace
metadata:
  name: lab
  labels: {memory: 512Mi}
