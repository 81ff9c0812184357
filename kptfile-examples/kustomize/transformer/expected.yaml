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
  token: ZXhhbXBsZQ==
kind: Secret
metadata:
  name: prod-registry-258m8hcc8h
  namespace: platform
type: Opaque
---
apiVersion: v1
data:
  token: ZXhhbXBsZQ==
kind: Secret
metadata:
  annotations:
    pregen.dev/rule: pull-secret/pull-secret
    pregen.dev/set: pull-secret
    pregen.dev/source: Secret/platform/registry
    pregen.dev/trigger: Namespace/search
  labels:
    app.kubernetes.io/managed-by: pregen
  name: registry
  namespace: search
type: Opaque
---
apiVersion: v1
data:
  token: ZXhhbXBsZQ==
kind: Secret
metadata:
  annotations:
    pregen.dev/rule: pull-secret/pull-secret
    pregen.dev/set: pull-secret
    pregen.dev/source: Secret/platform/registry
    pregen.dev/trigger: Namespace/shop
  labels:
    app.kubernetes.io/managed-by: pregen
  name: registry
  namespace: shop
type: Opaque
