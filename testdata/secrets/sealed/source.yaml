apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
metadata:
  name: registry
  namespace: platform
  annotations:
    sealedsecrets.bitnami.com/cluster-wide: "true"
spec:
  encryptedData:
    token: AgBleGFtcGxl
  template:
    metadata:
      name: registry
      namespace: platform
      labels: {shared: "true"}
