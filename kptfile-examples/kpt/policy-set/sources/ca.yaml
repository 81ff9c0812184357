apiVersion: v1
kind: ConfigMap
metadata:
  name: ca
  namespace: platform
  annotations:
    config.kubernetes.io/local-config: "true"
data:
  issuer: Société Exemple
