apiVersion: cli.kyverno.io/v1alpha1
kind: ClusterResource
metadata: {name: cluster}
spec:
  resources:
  - {apiVersion: v1, kind: Secret, metadata: {name: login, namespace: platform}, stringData: {password: swordfish}}
