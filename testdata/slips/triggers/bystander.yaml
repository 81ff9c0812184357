apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop, team: retail}
