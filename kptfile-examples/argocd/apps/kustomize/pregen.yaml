apiVersion: pregen.dev/v1alpha1
kind: PolicySet
metadata:
  name: tenants
spec:
  policies: [../../policies]
