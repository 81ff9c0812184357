apiVersion: v1
kind: ConfigMap
metadata:
  name: setters
  annotations: {config.kubernetes.io/local-config: "true"}
