apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- ../../base
- billing.yaml
- generated
labels:
- pairs:
    stage: production
patches:
# A patch of a generated object needs a target: pregen builds this folder with generated/ empty.
- path: shop-quota.yaml
  target: {kind: ResourceQuota, name: pods, namespace: shop}
