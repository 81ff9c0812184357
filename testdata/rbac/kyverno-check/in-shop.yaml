- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: kyverno, namespace: shop}
  rules: [{apiGroups: [""], resources: [serviceaccounts, secrets], verbs: ["*"]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: kyverno, namespace: shop}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: kyverno}
  subjects: [{kind: ServiceAccount, name: kyverno-background-controller, namespace: kyverno}]
