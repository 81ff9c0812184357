{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: login}
spec:
  rules:
  - name: secret
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      {apiVersion: v1, kind: Secret, name: login, namespace: shop, data: {stringData: {user: web, word: old, host: a}}}
  - name: override
    match: {any: [{resources: {kinds: [Secret]}}]}
    preconditions: {all: [{key: "{{ request.object.type }}", operator: Equals, value: Opaque}]}
    mutate:
      patchStrategicMerge:
        data: {word: bmV3, copy: "{{ request.object.data.user }}"}
        stringData: {host: b}
