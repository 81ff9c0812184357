# A JVM's class cache holds what a training run loads. From this folder: pregen < resource-list.yaml
apiVersion: config.kubernetes.io/v1
kind: ResourceList
items: []
functionConfig:
  apiVersion: pregen.dev/v1
  kind: PolicySet
  metadata:
    name: training
  spec:
    policies: [policies.yaml]
    resources: [resources.yaml]
    options: {applier: argocd}
