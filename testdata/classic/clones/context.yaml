apiVersion: v1
kind: Secret
metadata:
  name: pull
  namespace: platform
data: {token: eA==}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: gold
  namespace: platform
  labels: {share: gold}
data: {kept: "{{ as written }}"}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: tin
  namespace: platform
  labels: {share: tin}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: reader
  namespace: platform
  labels: {share: gold}
rules: []
