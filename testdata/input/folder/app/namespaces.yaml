# The shop.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: retail}
  annotations: {mode: "0644"} # as written
---
---
