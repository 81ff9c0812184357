apiVersion: v1
kind: ConfigMap
metadata: {name: trust, namespace: platform}
data: {issuer: internal}
