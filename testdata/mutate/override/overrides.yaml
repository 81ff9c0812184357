apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: overrides
spec:
  rules:
  - name: shop-cpu
    match:
      any:
      - resources: {kinds: [ResourceQuota], namespaces: [shop], names: [compute]}
    mutate:
      patchStrategicMerge:
        spec:
          hard: {requests.cpu: "16"}
