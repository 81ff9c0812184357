apiVersion: v1
kind: ConfigMap
metadata: {name: proxy, namespace: platform, uid: "1234", finalizers: [example.com/hold]}
data: {host: proxy.example}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: ca, namespace: platform, labels: {shared: "true"}}
