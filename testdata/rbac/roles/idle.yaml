apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: idle}
spec:
  rules:
  - name: secrets
    match: &none {any: [{resources: {kinds: [Service]}}]}
    generate: {namespace: "{{ request.namespace }}", synchronize: true, cloneList: {namespace: vault, kinds: [v1/Secret]}}
  - name: monitor
    match: *none
    generate: {apiVersion: example.com/v1, kind: Monitor, name: main, namespace: "{{ request.namespace }}"}
