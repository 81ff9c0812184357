apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: db}
spec:
  rules:
  - name: copy
    match: &all {any: [{resources: {kinds: [Namespace]}}]}
    generate: {apiVersion: v1, kind: Secret, name: db, namespace: "{{ request.name }}", synchronize: true, clone: {namespace: vault, name: db}}
  - name: own
    match: *all
    generate:
      apiVersion: v1
      kind: Secret
      name: own
      namespace: "{{ request.name }}"
      synchronize: true
      data: {type: Opaque, stringData: {pin: "pin-one-{{ request.name }}"}}
  - name: url
    match: *all
    context:
    - name: password
      apiCall: {urlPath: /api/v1/namespaces/vault/secrets/db, jmesPath: base64_decode(data.password)}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: db
      namespace: "{{ request.name }}"
      synchronize: true
      data: {data: {url: "db://app:{{ password }}@db", "{{ password }}": key}}
