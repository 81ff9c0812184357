apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, labels: &web {generate.kyverno.io/policy-name: web, generate.kyverno.io/rule-name: service}}
  spec: {type: ExternalName, externalName: example.com}
- {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: shop, labels: *web}}
- {apiVersion: v1, kind: Endpoints, metadata: {name: alone, namespace: shop, labels: *web}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: old, namespace: shop, labels: &old {generate.kyverno.io/policy-name: old}}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: old-1, namespace: shop, labels: *old, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: old, controller: true}]}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: owned, namespace: shop, labels: *old, ownerReferences: [{apiVersion: v1, kind: Service, name: web, controller: true}]}
