# A placeholder. docs/secrets.md shows how to keep a real one out of Git.
apiVersion: v1
kind: Secret
metadata:
  name: registry
  namespace: platform
stringData:
  token: example
