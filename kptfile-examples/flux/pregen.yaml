# yaml-language-server: $schema=../../schema/policyset.json
apiVersion: pregen.dev/v1alpha1
kind: PolicySet
metadata:
  name: tenants
spec:
  policies: [policies/]
  resources: [cluster/]
  options:
    applier: flux
    plaintextSecrets: deny
