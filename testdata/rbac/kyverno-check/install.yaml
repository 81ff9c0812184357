# As much of Kyverno's own RBAC as these rules depend on.
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: "kyverno:background-controller"}
  aggregationRule:
    clusterRoleSelectors:
    - matchLabels: {rbac.kyverno.io/aggregate-to-background-controller: "true"}
    - matchLabels: {app.kubernetes.io/component: background-controller}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: "kyverno:background-controller:core", labels: {app.kubernetes.io/component: background-controller}}
  rules:
  - {apiGroups: [""], resources: [configmaps], verbs: [create, update, patch, delete]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings], verbs: [create, update, patch, delete]}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: "kyverno:background-controller"}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "kyverno:background-controller"}
  subjects: [{kind: ServiceAccount, name: kyverno-background-controller, namespace: kyverno}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: "kyverno:background-controller:view"}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "view"}
  subjects: [{kind: ServiceAccount, name: kyverno-background-controller, namespace: kyverno}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: "kyverno:admission-controller"}
  aggregationRule:
    clusterRoleSelectors:
    - matchLabels: {rbac.kyverno.io/aggregate-to-admission-controller: "true"}
    - matchLabels: {app.kubernetes.io/component: admission-controller}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: "kyverno:admission-controller:core", labels: {app.kubernetes.io/component: admission-controller}}
  rules:
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings], verbs: [list, watch]}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: "kyverno:admission-controller"}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "kyverno:admission-controller"}
  subjects: [{kind: ServiceAccount, name: kyverno-admission-controller, namespace: kyverno}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: "kyverno:admission-controller:view"}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "view"}
  subjects: [{kind: ServiceAccount, name: kyverno-admission-controller, namespace: kyverno}]
