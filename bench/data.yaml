apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: data
spec:
  rules:
  - name: isolate
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      name: isolate
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        spec:
          podSelector: {}
          ingress:
          - from:
            - namespaceSelector:
                matchLabels:
                  team: "{{ request.object.metadata.labels.team }}"
  - name: budget
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: v1
      kind: ResourceQuota
      name: budget
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        spec:
          hard:
            pods: "{{ request.object.metadata.labels.tier == 'gold' && '200' || '50' }}"
  - name: deployer
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: v1
      kind: ServiceAccount
      name: deployer
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        automountServiceAccountToken: false
  - name: viewers
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      name: viewers
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        roleRef:
          apiGroup: rbac.authorization.k8s.io
          kind: ClusterRole
          name: view
        subjects:
        - kind: Group
          name: "{{ request.object.metadata.labels.team }}"
  - name: about
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: about
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        data:
          owner: "{{ request.object.metadata.labels.team }}"
          tier: "{{ to_upper(request.object.metadata.labels.tier) }}"
