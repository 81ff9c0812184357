apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenant}
spec:
  rules:
  - name: own
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    context:
    - name: found
      apiCall: {urlPath: /api/v1/namespaces/default/secrets, jmesPath: "length(items || '')", default: 0}
    preconditions: [{key: "{{ found }}", operator: GreaterThan, value: 0}]
    generate: {apiVersion: v1, kind: ConfigMap, name: own, namespace: shop, data: {}}
