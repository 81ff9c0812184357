apiVersion: v1
kind: namespace
metadata:
  name: a
  labels: {team: retail}
---
apiVersion: v1
kind: Namespace
metadata:
  name: b
  labels: {team: retail}
---
apiVersion: v1
kind: Namespace
metadata:
  name: b
  labels: {team: other}
---
apiVersion: v1
kind: Namespace
metadata:
  name: c
  labels: {team: retail}
  annotation: {a: b}
