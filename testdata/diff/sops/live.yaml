apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
type: Opaque
data: {password: c3dvcmRmaXNo}
---
apiVersion: example.com/v1
kind: Feed
metadata: {name: news, namespace: shop}
spec: {tokens: [marlinspike]}
