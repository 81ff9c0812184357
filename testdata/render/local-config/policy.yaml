apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenant}
spec:
  rules:
  - name: own
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    context: [{name: template, configMap: {name: template, namespace: platform}}]
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: own
      namespace: shop
      synchronize: true
      data: {metadata: {annotations: "{{ template.metadata.annotations }}"}}
