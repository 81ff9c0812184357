apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {pick: tier, tier: gold}
