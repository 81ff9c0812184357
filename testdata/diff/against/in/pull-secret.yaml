# The source of the clones. It holds no credential; docs/secrets.md shows how to keep real ones out of Git.
apiVersion: v1
kind: Secret
metadata:
  name: registry
  namespace: platform
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{"auths": {}}'
