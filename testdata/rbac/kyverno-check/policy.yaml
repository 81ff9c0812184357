apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenant}
spec:
  rules:
  - name: settings
    match: &shop {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate: {apiVersion: v1, kind: ConfigMap, name: settings, namespace: "{{ request.name }}", synchronize: true, data: {}}
  - name: robot
    match: *shop
    generate: {apiVersion: v1, kind: ServiceAccount, name: robot, namespace: shop, data: {}}
  - name: login
    match: *shop
    generate:
      apiVersion: v1
      kind: Secret
      name: login
      namespace: "{{ request.name }}"
      synchronize: true
      clone: {namespace: platform, name: login}
  - name: logs
    match: *shop
    generate:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      name: logs
      namespace: "{{ request.name }}"
      data: {rules: [{apiGroups: [""], resources: [pods/log], verbs: [get]}]}
  - name: editors
    match: *shop
    generate:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      name: editors
      namespace: "{{ request.name }}"
      data: {roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: edit}, subjects: [{kind: Group, name: retail}]}
