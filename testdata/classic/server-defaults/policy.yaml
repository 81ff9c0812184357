apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: defaults}
spec:
  rules:
  - name: lookup
    match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {team: ""}}}}]}
    context:
    - {name: quota, apiCall: {urlPath: /api/v1/namespaces/platform/resourcequotas/small}}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: lookup
      namespace: shop
      data:
        data:
          team: "[{{ request.object.metadata.labels.team }}]"
          phase: "{{ request.object.status.phase }}"
          hard: "is {{ quota.spec.hard }}"
  - name: clone
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate: {apiVersion: v1, kind: Service, name: proxy, namespace: shop, clone: {namespace: platform, name: proxy}}
  - name: ports
    skipBackgroundRequests: false
    match: {any: [{resources: {kinds: [Service]}}]}
    generate:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      name: "{{ request.name }}"
      namespace: shop
      data:
        spec:
          podSelector: {}
          ingress: [{ports: "{{ request.object.spec.ports[].{port: targetPort, protocol: protocol} }}"}]
  - name: custom
    match: {any: [{resources: {kinds: [Widget]}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: custom
      namespace: shop
      data: {data: {seen: "{{ request.object.spec.colour }}, generation {{ request.object.metadata.generation }}"}}
