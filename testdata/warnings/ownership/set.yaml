apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: teams, namespace: argocd}
spec:
  generators: [{scmProvider: {github: {organization: example}}}]
  template:
    metadata: {name: "{{ repository }}"}
    spec:
      project: default
      destination: {name: in-cluster, namespace: "{{ repository }}"}
      syncPolicy: {syncOptions: [CreateNamespace=true]}
