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
functionConfig:
  apiVersion: pregen.dev/v1
  kind: PolicySet
  metadata: {name: tenants}
  spec:
    policies:
    - apiVersion: kyverno.io/v1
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
