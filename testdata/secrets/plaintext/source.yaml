apiVersion: v1
kind: Secret
metadata:
  name: registry
  namespace: platform
stringData:
  token: example
