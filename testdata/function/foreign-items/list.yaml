apiVersion: config.kubernetes.io/v1
kind: ResourceList
items:
- apiVersion: v1
  kind: List
  metadata:
    name: all
    annotations: {internal.config.kubernetes.io/path: namespaces.yaml}
  items:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
