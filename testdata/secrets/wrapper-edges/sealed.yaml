apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
metadata:
  name: registry
  annotations: {sealedsecrets.bitnami.com/cluster-wide: "true"}
spec: {encryptedData: {token: AgBleGFtcGxl}}
