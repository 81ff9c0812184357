apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: yes}
---
apiVersion: v1
kind: Namespace
metadata:
  name: search
  labels: {team: 0123}
