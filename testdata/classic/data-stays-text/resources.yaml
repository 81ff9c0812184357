apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations: {note: "for {{ request.name }}"}
