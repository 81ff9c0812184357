apiVersion: v1
kind: ConfigMap
metadata:
  name: ca
  namespace: platform
  labels: {share: "true"}
  annotations: {config.kubernetes.io/local-config: "true"}
data: {value: new}
