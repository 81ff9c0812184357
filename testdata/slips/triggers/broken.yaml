apiVersion: v1
kind: Namespace
metadata:
  name: dedented
  labels:
  team: retail
---
apiVersion: v1
kind: Namespace
metadata: {name: top}
team: retail
spec: {labels: {team: retail}}
---
apiVersion: v1
kind: Namespace
metadata: {name: key, labels: {"team\u202e\e[2J\n::error::x": retail}}
