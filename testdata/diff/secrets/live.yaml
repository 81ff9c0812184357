apiVersion: v1
kind: Secret
metadata:
  name: own
  namespace: a
  resourceVersion: "7"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"pin":"swordfish-stale"}}'
type: Opaque
data: {pin: c3dvcmRmaXNoLXN0YWxl}
