apiVersion: config.kubernetes.io/v1
kind: ResourceList
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {team: retail}, annotations: {config.kubernetes.io/path: shop.yaml, note: "+argocd:skip-file-rendering", internal.config.kubernetes.io/kpt-resource-id: "0"}}}
- apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: settings, annotations: {config.kubernetes.io/path: policy.yaml}}
  spec:
    rules:
    - name: give
      match: {any: [{resources: {kinds: [Namespace]}}]}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: settings
        namespace: "{{ request.object.metadata.name }}"
        synchronize: true
        data: {data: {note: "{{ request.object.metadata.annotations.note }}"}}
- apiVersion: pregen.dev/v1alpha1 # +argocd:skip-file-rendering
  kind: Ledger
  metadata: {name: earlier, annotations: {config.kubernetes.io/path: generated/pregen-ledger.earlier.yaml}}
  rules: [{rule: earlier/give, synchronize: true}]
functionConfig:
  {apiVersion: v1, kind: ConfigMap, metadata: {name: options}}
