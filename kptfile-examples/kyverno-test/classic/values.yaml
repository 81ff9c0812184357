apiVersion: cli.kyverno.io/v1alpha1
kind: Values
metadata: {name: values}
namespaceSelector:
- {name: shop, labels: {tenant: "true"}}
policies:
- name: workloads
  rules:
  - name: settings
    values: {cluster.data.region: north}
