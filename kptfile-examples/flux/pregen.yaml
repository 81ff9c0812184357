# yaml-language-server: $schema=../../schema/policyset.json
apiVersion: pregen.dev/v1
kind: PolicySet
metadata:
  name: tenants
spec:
  policies: [policies/]
  resources: [cluster/]
  out: cluster/generated
  options:
    applier: flux
