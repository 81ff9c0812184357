apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: teams, namespace: argocd}
spec:
  template:
    spec:
      destination: {name: in-cluster, namespace: "{{ team }}"}
      syncPolicy: {syncOptions: [CreateNamespace=true]}
