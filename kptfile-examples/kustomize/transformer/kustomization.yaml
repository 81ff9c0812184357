apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namePrefix: prod-
resources:
- namespaces.yaml
configMapGenerator:
- name: ca-bundle # The policy clones it by this name, although it becomes prod-ca-bundle-HASH.
  namespace: platform
  literals:
  - ca.crt=example
transformers:
- exec.yaml # or container.yaml
