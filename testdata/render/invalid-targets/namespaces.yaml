apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: Retail_EU}
---
apiVersion: v1
kind: Namespace
metadata:
  name: search
  labels: {team: Discovery}
