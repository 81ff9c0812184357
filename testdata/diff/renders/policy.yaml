apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenant}
spec:
  rules:
  - name: own
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: own
      namespace: shop
      synchronize: true
      data: {metadata: {labels: {app.kubernetes.io/instance: shop}}, spec: {storageClassName: encrypted, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
