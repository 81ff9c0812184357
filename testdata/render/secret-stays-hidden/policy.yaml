apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: baseline
spec:
  rules:
  - name: copy
    match: {any: [{resources: {kinds: [Secret]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ConfigMap
      name: "{{ base64_decode(request.object.data.password) }}"
      namespace: "{{ request.namespace }}"
      data: {}
