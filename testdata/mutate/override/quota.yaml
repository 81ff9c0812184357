apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: baseline
spec:
  rules:
  - name: quota
    match:
      any:
      - resources: {kinds: [Namespace]}
    generate:
      apiVersion: v1
      kind: ResourceQuota
      name: compute
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        spec:
          hard: {pods: "20", requests.cpu: "4"}
