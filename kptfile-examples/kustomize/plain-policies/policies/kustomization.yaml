apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- network.yaml
- quota.yaml
commonAnnotations:
  config.kubernetes.io/function: |
    exec:
      path: pregen
