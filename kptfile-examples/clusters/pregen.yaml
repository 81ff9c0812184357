# yaml-language-server: $schema=../../schema/policyset.json
apiVersion: pregen.dev/v1
kind: PolicySet
metadata: {name: tenants}
spec:
  policies: [policies]
  options: {kustomization: true}
  clusters:
  - name: staging
    resources: [clusters/staging]
    out: clusters/staging/generated
  - name: production
    resources: [clusters/production]
    out: clusters/production/generated
