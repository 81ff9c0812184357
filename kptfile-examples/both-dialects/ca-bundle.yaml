apiVersion: v1
kind: ConfigMap
metadata:
  name: ca-bundle
  namespace: platform
data:
  ca.crt: the certificates that every team trusts
