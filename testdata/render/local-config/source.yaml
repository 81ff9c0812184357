apiVersion: v1
kind: ConfigMap
metadata:
  name: template
  namespace: platform
  annotations: {owner: platform, config.kubernetes.io/local-config: "true"}
