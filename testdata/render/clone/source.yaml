apiVersion: v1
kind: Secret
metadata:
  name: registry
  namespace: platform
  uid: 7d3c1b9e-0000-0000-0000-000000000000
  resourceVersion: "12"
  finalizers: [example.com/keep]
  ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: owner, uid: "1"}]
  labels: {app.kubernetes.io/instance: platform, purpose: pull}
  annotations: {argocd.argoproj.io/tracking-id: "platform:/Secret:platform/registry", note: stays}
data: {token: ZXhhbXBsZQ==}
