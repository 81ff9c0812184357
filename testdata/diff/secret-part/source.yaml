apiVersion: v1
kind: Secret
metadata: {name: db, namespace: vault}
stringData: {login: '{"user": "app", "password": "swordfish"}'}
