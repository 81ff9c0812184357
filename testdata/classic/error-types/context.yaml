apiVersion: v1
kind: Secret
metadata:
  name: pull
  namespace: platform
data: {token: c2VjcmV0}
