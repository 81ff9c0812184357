apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- inputs/namespaces.yaml
generators:
- exec.yaml # or container.yaml
