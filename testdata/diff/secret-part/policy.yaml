apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenant}
spec:
  rules:
  - name: own
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    context:
    - name: password
      apiCall: {urlPath: /api/v1/namespaces/vault/secrets/db, jmesPath: parse_json(base64_decode(data.login)).password}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: own
      namespace: shop
      synchronize: true
      data: {data: {key: "{{ password }}"}}
