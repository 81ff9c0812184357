apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: tenant-baseline
spec:
  rules:
  - name: quota
    match: &tenants
      any:
      - resources:
          kinds: [Namespace]
          selector:
            matchExpressions: [{key: team, operator: Exists}]
    generate:
      apiVersion: v1
      kind: ResourceQuota
      name: compute
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        spec:
          hard:
            requests.cpu: "{{ request.object.metadata.labels.tier == 'gold' && '16' || '4' }}"

  - name: ca-bundle
    match: *tenants
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: ca-bundle
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      clone: {namespace: platform, name: ca-bundle}
