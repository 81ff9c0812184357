{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: platform}}
