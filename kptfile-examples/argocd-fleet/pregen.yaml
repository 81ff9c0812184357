apiVersion: pregen.dev/v1
kind: PolicySet
metadata: {name: tenants}
spec:
  policies: [policies]
  resources: [root.yaml]
  # Only because this example lies within pregen's own repository.
  sources: {"https://git.example.com/fleet.git": .}
  options: {impliedNamespaces: true, kustomization: true}
  clusters:
  - name: dev  # Argo CD runs here
    destination: {name: dev, server: "https://kubernetes.default.svc", labels: {env: dev}}
    out: generated/dev
  - name: staging
    destination: {name: staging, server: "https://staging.example.com", labels: {env: staging}}
    out: generated/staging
  - name: production
    destination: {name: production, server: "https://production.example.com", labels: {env: production}}
    out: generated/production
