apiVersion: v1
kind: Namespace
metadata:
  name: a
  labels: {team: retail}
apiVersion: v1
kind: Namespace
metadata:
  name: b
  labels: {team: retail}
