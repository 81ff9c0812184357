apiVersion: pregen.dev/v1
kind: PolicySet
metadata:
  name: tenants
spec:
  policies: [../../policies]
