apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namePrefix: prod-
resources:
- namespaces.yaml
secretGenerator:
- name: registry # The policy clones it by this name, although it becomes prod-registry-HASH.
  namespace: platform
  literals:
  - token=example
transformers:
- exec.yaml # or container.yaml
