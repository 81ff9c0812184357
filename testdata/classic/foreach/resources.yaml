apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations: {teams: "web,guests,db"}
