apiVersion: config.kubernetes.io/v1
kind: ResourceList
items:
- # The shop.
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels: {team: retail}
    annotations: {mode: '0644'} # as written
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: function-input}
  data: {refesh: "true"}
