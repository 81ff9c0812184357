{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: access}
spec:
  rules:
  - name: tenant
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      name: tenant
      namespace: shop
      data:
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: tenant}
        subjects: [{apiGroup: rbac.authorization.k8s.io, kind: Group, name: retail}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: tenant}
aggregationRule: {clusterRoleSelectors: [{matchLabels: {part-of: tenant}}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: deployer}
rules: [{apiGroups: [rbac.authorization.k8s.io], resources: [rolebindings], verbs: [get, list, create, patch, delete]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: deployer}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: deployer}
subjects: [{kind: ServiceAccount, namespace: ci, name: deployer}]
