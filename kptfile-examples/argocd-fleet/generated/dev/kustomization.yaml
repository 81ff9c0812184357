apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
metadata:
  name: generated
  annotations:
    config.kubernetes.io/local-config: "true"
    pregen.dev/generated: "true"
resources:
- "_cluster/namespace_lab.yaml"
- "_cluster/namespace_shop.yaml"
- lab/networkpolicy_default-deny.yaml
- lab/resourcequota_pods.yaml
- shop/networkpolicy_default-deny.yaml
- shop/resourcequota_pods.yaml
