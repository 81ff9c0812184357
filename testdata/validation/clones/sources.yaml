apiVersion: v1
kind: ConfigMap
metadata: {name: shared, namespace: default}
data:
  country: NO
  cache: on
---
apiVersion: v1
kind: Secret
metadata: {name: shared, namespace: default}
data:
  password: aHVudGVyMg==
