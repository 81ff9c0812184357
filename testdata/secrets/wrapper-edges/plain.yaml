apiVersion: v1
kind: Secret
metadata: {name: registry}
stringData: {token: swordfish}
