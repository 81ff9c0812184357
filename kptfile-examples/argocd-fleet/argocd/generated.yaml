# Applies each cluster's output.
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: generated}
spec:
  goTemplate: true
  generators:
  - clusters:
      selector: {matchExpressions: [{key: env, operator: Exists}]}
  template:
    metadata: {name: "generated-{{ .name }}"}
    spec:
      project: default
      source: {repoURL: "https://git.example.com/fleet.git", targetRevision: HEAD, path: "generated/{{ .name }}"}
      destination: {server: "{{ .server }}"}
      syncPolicy: {automated: {prune: true}}
