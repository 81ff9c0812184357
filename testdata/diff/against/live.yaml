apiVersion: v1
kind: List
items:
# Unrelated objects, and a clone source that Kyverno has labelled.
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, uid: 1a}, spec: {finalizers: [kubernetes]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: shop}}
- {apiVersion: v1, kind: Secret, metadata: {name: registry, namespace: platform, labels: {generate.kyverno.io/clone-source: ""}}}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: default-deny
    namespace: shop
    generation: 1
    resourceVersion: "71"
    labels: &kyverno
      app.kubernetes.io/managed-by: kyverno
      generate.kyverno.io/policy-name: tenant-baseline
      generate.kyverno.io/rule-name: some-rule
  spec: {podSelector: {}, policyTypes: [Ingress, Egress]}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop, labels: *kyverno}
  spec: {hard: {requests.cpu: 16000m}}
  status: {used: {requests.cpu: "0"}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop, labels: *kyverno}, data: {tier: gold}}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: team-edit, namespace: shop, labels: *kyverno}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: edit}
  subjects: [{apiGroup: rbac.authorization.k8s.io, kind: Group, name: retail}]
- apiVersion: v1
  kind: Secret
  metadata: {name: registry, namespace: shop, labels: *kyverno}
  type: kubernetes.io/dockerconfigjson
  data: {.dockerconfigjson: eyJhdXRocyI6IHt9fQ==}
