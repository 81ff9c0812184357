# An Application and a Namespace for each file in a cluster's folder of tenants.
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: tenants}
spec:
  goTemplate: true
  goTemplateOptions: [missingkey=error]
  generators:
  - matrix:
      generators:
      - clusters:
          selector: {matchExpressions: [{key: env, operator: Exists}]}
      - git:
          repoURL: https://git.example.com/fleet.git
          revision: HEAD
          files: [{path: "tenants/{{ .metadata.labels.env }}/*.yaml"}]
  template:
    metadata: {name: "{{ .tenant }}-{{ .name }}"}
    spec:
      project: default
      source: {repoURL: "https://git.example.com/fleet.git", targetRevision: HEAD, path: apps/web}
      destination: {server: "{{ .server }}", namespace: "{{ .tenant }}"}
      syncPolicy:
        automated: {prune: true}
        syncOptions: [CreateNamespace=true]
        managedNamespaceMetadata:
          labels: {tier: '{{ dig "tier" "bronze" . }}'}
