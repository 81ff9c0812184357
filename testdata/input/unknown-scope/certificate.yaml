apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: web}
