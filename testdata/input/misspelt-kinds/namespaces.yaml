---
apiVersion: apps/v1
kind: Deploymnet
metadata: {name: web}
---
apiVersion: v1
kind: Ｎａｍｅｓｐａｃｅ
metadata: {name: web}
---
apiVersion: apps.example.com/v1
kind: Deployments
metadata: {name: web}
