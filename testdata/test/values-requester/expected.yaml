apiVersion: v1
kind: ConfigMap
metadata: {name: own, namespace: shop}
data: {creator: deployer}
