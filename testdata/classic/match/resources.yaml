apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {tier: gold}
---
apiVersion: v1
kind: Namespace
metadata:
  name: lab
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web-1
  namespace: shop
spec: {template: {spec: {containers: [{name: app, image: "web:1.2"}]}}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web-1
  namespace: lab
spec: {template: {spec: {containers: [{name: app, image: "web:1.2"}]}}}
