apiVersion: v1
kind: Namespace
metadata:
  name: 0123
  labels: {team: retail}
