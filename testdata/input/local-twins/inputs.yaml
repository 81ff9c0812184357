apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ca
  namespace: platform
  annotations: {config.kubernetes.io/local-config: "true"}
data: {value: old}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: setters
  namespace: platform
  annotations: {config.kubernetes.io/local-config: "true"}
data: {value: one}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: setters
  namespace: platform
  annotations: {config.kubernetes.io/local-config: "true"}
data: {value: two}
