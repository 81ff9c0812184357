apiVersion: config.kubernetes.io/v1
kind: ResourceList
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations:
      internal.config.kubernetes.io/path: 'namespace.yaml'
      internal.config.kubernetes.io/index: '0'
      internal.config.kubernetes.io/package-path: '/home/user/package'
      internal.config.k8s.io/kpt-resource-id: '0'
    name: shop
    labels:
      team: retail
- apiVersion: v1
  kind: ConfigMap
  metadata:
    annotations:
      internal.config.kubernetes.io/path: 'ca.yaml'
      internal.config.kubernetes.io/index: '0'
      internal.config.kubernetes.io/package-path: '/home/user/package'
      internal.config.k8s.io/kpt-resource-id: '1'
    name: ca
    namespace: platform
  data:
    issuer: Société Exemple
functionConfig:
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata:
    name: ca
    annotations: {pregen.dev/allow: step-has-selectors}
  spec:
    rules:
    - name: ca
      match:
        any:
        - resources:
            kinds: [Namespace]
            selector:
              matchLabels: {team: "?*"}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: ca
        namespace: "{{ request.object.metadata.name }}"
        synchronize: true
        clone: {namespace: platform, name: ca}
