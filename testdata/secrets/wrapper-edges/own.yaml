apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
metadata:
  name: registry
  namespace: shop
  annotations: {sealedsecrets.bitnami.com/cluster-wide: "true"}
spec: {encryptedData: {token: AgBleGFtcGxl}}
