---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ca-bundle
  namespace: search
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: tenant-baseline
    pregen.dev/trigger: Namespace/search
    pregen.dev/source: ConfigMap/platform/ca-bundle
data:
  ca.crt: "the certificates that every team trusts"
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: compute
  namespace: search
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: tenant-baseline
    pregen.dev/trigger: Namespace/search
spec:
  hard:
    requests.cpu: "4"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ca-bundle
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: tenant-baseline
    pregen.dev/trigger: Namespace/shop
    pregen.dev/source: ConfigMap/platform/ca-bundle
data:
  ca.crt: "the certificates that every team trusts"
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: compute
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: tenant-baseline
    pregen.dev/trigger: Namespace/shop
spec:
  hard:
    requests.cpu: "16"
