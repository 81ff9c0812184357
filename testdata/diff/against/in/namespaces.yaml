apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: retail, tier: gold}
---
apiVersion: v1
kind: Namespace
metadata:
  name: search
  labels: {team: discovery}
---
# No team, so no rule matches.
apiVersion: v1
kind: Namespace
metadata:
  name: platform
