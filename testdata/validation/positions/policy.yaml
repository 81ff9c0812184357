apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: tenant
spec:
  rules:
  - name: quota
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: v1
      kind: ResourceQuota
      name: quota
      namespace: "{{ request.object.metadata.name }}"
      data:
        spec:
          hard:
            pods: 10
            limits.memory: "{{ request.object.metadata.labels.memory }}"
  - name: network
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      name: own
      namespace: "{{ request.object.metadata.name }}"
      data:
        policyTypes: [Ingress]
        spec:
          ingress:
          - ports: [{port: 80}]
            form: [{podSelector: {}}]
