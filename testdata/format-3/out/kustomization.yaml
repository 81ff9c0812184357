apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
metadata:
  name: generated
  annotations:
    config.kubernetes.io/local-config: "true"
    pregen.dev/generated: "true"
resources:
- search/configmap_ca.yaml
- search/configmap_gone.yaml
- shared/configmap_search.yaml
- shared/configmap_shop.yaml
- shop/configmap_ca.yaml
- shop/configmap_gone.yaml
- shop/configmap_settings.yaml
