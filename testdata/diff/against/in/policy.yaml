apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: tenant-baseline
spec:
  rules:
  - name: default-deny
    match: &tenants
      any:
      - resources:
          kinds: [Namespace]
          selector:
            matchLabels: {team: "?*"}
    generate:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      name: default-deny
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        spec:
          podSelector: {}
          policyTypes: [Ingress, Egress]

  - name: quota
    match: *tenants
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

  - name: settings
    match: *tenants
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: settings
      namespace: "{{ request.object.metadata.name }}"
      synchronize: false # A starting point: the team may edit it.
      data:
        data:
          tier: "{{ request.object.metadata.labels.tier || 'bronze' }}"

  - name: team-access
    match: *tenants
    generate:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      name: team-edit
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: edit}
        subjects:
        - apiGroup: rbac.authorization.k8s.io
          kind: Group
          name: "{{ request.object.metadata.labels.team }}"

  - name: pull-secret
    match: *tenants
    generate:
      apiVersion: v1
      kind: Secret
      name: registry
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      clone: {namespace: platform, name: registry}
