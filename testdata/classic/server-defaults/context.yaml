apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties: {spec: {type: object, default: {}, properties: {colour: {type: string, default: red}}}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: small, namespace: platform}, spec: {hard: {cpu: 0.5, pods: 10}}}
---
{apiVersion: v1, kind: Service, metadata: {name: proxy, namespace: platform}, spec: {ports: [{port: 3128}]}}
