apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    team:
  annotations:
---
{apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {selector: {app: web}, ports: [{port: 8080}]}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: knob, namespace: shop}}
