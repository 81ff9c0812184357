apiVersion: v1
kind: Namespace
metadata:
  name: search
  labels:
    team: discovery
