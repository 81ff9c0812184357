{apiVersion: v1, kind: Secret, metadata: {name: token, namespace: vault, finalizers: [example.com/keep]}, stringData: {value: swordfish}}
