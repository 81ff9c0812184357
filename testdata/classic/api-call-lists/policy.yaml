apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: lists}
spec:
  rules:
  - name: services
    match: {any: [{resources: {kinds: [Namespace]}}]}
    context:
    - {name: first, apiCall: {urlPath: "/api/v1/services?limit=1"}}
    - {name: rest, apiCall: {urlPath: "/api/v1/services?limit=2&continue={{ first.metadata.continue }}"}}
    - {name: plain, apiCall: {urlPath: "/api/v1/services?limit=1&fieldSelector=spec.type=ClusterIP"}}
    - {name: headless, apiCall: {urlPath: "/api/v1/services?fieldSelector=spec.clusterIP=None"}}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: found
      namespace: shop
      data:
        data:
          first: "{{ first.items[].metadata.name }} and {{ first.metadata.remainingItemCount }} more"
          rest: "{{ rest.items[].metadata.name }} with {{ rest.metadata }}"
          plain: "{{ plain.items[].metadata.name }} with {{ keys(plain.metadata) }}"
          headless: "only {{ headless.items[].metadata.name }}"
