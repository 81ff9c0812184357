apiVersion: v1
kind: Secret
metadata: {name: token, namespace: platform}
stringData: {value: not-a-number}
