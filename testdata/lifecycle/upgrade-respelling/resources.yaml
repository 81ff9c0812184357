apiVersion: v1
kind: ResourceQuota
metadata: {name: model, namespace: platform}
spec: {hard: {requests.memory: 2048Mi, pods: 5}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: quota}
spec:
  rules:
  - name: copy
    match: {any: [{resources: {kinds: [ResourceQuota], names: [model]}}]}
    generate:
      apiVersion: v1
      kind: ResourceQuota
      name: compute
      namespace: shop
      synchronize: true
      data: {spec: "{{ request.object.spec }}"}
