# Each account in namespace ci is named for what it holds.
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: writer, labels: {part-of: gathered}}
  rules: [{apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings], verbs: [get, list, create, patch, delete]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: leave, labels: {part-of: gathered}}
  rules: [{apiGroups: ["*"], resources: ["*"], verbs: [bind, escalate]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: gathered}
  aggregationRule: {clusterRoleSelectors: [{matchLabels: {part-of: gathered}}]}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: named-leave}
  rules: [{apiGroups: ["*"], resources: [roles, clusterroles], resourceNames: [logs, view], verbs: [bind, escalate]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: any-log}
  rules: [{apiGroups: [""], resources: ["*/log"], verbs: ["*"]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: writer}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: writer}
  subjects:
  - {kind: ServiceAccount, namespace: ci, name: writer}
  - {kind: ServiceAccount, namespace: ci, name: named-leave}
  - {kind: ServiceAccount, namespace: ci, name: any-log}
  - {kind: ServiceAccount, namespace: ci, name: viewer}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: gathered}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gathered}
  subjects: [{kind: User, name: "system:serviceaccount:ci:gathered"}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: named-leave}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: named-leave}
  subjects: [{kind: ServiceAccount, namespace: ci, name: named-leave}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: any-log}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: any-log}
  subjects: [{kind: ServiceAccount, namespace: ci, name: any-log}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: viewer}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
  subjects: [{kind: ServiceAccount, namespace: ci, name: viewer}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: owners, namespace: shop}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
  subjects: [{kind: Group, name: "system:serviceaccounts:shop"}]
