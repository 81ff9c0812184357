apiVersion: v1
kind: Namespace
metadata:
  name: shared
  labels: {team: retail}
