apiVersion: v1
kind: Namespace
metadata:
  name: platform
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    team: discovery
  name: search
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    team: retail
  name: shop
---
apiVersion: v1
data:
  ca.crt: example
kind: ConfigMap
metadata:
  name: prod-ca-bundle-kd4g52g4ct
  namespace: platform
---
apiVersion: v1
data:
  ca.crt: example
kind: ConfigMap
metadata:
  annotations:
    pregen.dev/rule: ca-bundle/ca-bundle
    pregen.dev/set: ca-bundle
    pregen.dev/source: ConfigMap/platform/ca-bundle
    pregen.dev/trigger: Namespace/search
  labels:
    app.kubernetes.io/managed-by: pregen
  name: ca-bundle
  namespace: search
---
apiVersion: v1
data:
  ca.crt: example
kind: ConfigMap
metadata:
  annotations:
    pregen.dev/rule: ca-bundle/ca-bundle
    pregen.dev/set: ca-bundle
    pregen.dev/source: ConfigMap/platform/ca-bundle
    pregen.dev/trigger: Namespace/shop
  labels:
    app.kubernetes.io/managed-by: pregen
  name: ca-bundle
  namespace: shop
