resources: [namespaces.yaml]
