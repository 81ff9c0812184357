apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: access}
spec:
  rules:
  - name: role
    match: &all {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      name: logs
      namespace: "{{ request.name }}"
      synchronize: true
      data: {rules: [{apiGroups: [""], resources: [pods/log], verbs: [get]}]}
  - name: readers
    match: *all
    generate:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      name: logs
      namespace: "{{ request.name }}"
      synchronize: true
      data: {roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: logs}, subjects: [{kind: Group, name: support}]}
  - name: viewers
    match: *all
    generate:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      name: view
      namespace: "{{ request.name }}"
      synchronize: true
      data: {roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}, subjects: [{kind: Group, name: support}]}
