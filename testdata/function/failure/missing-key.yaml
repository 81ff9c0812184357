apiVersion: config.kubernetes.io/v1
kind: ResourceList
items:
- # The shop.
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels: {team: retail}
    annotations: {mode: '0644'} # as written
- apiVersion: v1
  kind: Namespace
  metadata:
    name: bare
functionConfig:
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata:
    name: baseline
  spec:
    rules:
    - name: settings
      match: {any: [{resources: {kinds: [Namespace]}}]}
      generate:
        synchronize: true
        apiVersion: v1
        kind: ConfigMap
        name: settings
        namespace: "{{ request.namespace }}"
        data: {data: {team: "{{ request.object.metadata.labels.team }}"}}
