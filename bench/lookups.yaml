# Each trigger has a source of its own, so a scan for each would take quadratic time.
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: lookups
spec:
  rules:
  - name: clone
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: copy
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      clone: {namespace: platform, name: "{{ request.name }}"}
  - name: clone-list
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      namespace: "{{ request.name }}"
      cloneList:
        namespace: platform
        kinds: [v1/ConfigMap]
        selector: {matchLabels: {for: "{{ request.name }}"}}
  - name: lookup
    match: {any: [{resources: {kinds: [Namespace]}}]}
    context:
    - {name: own, configMap: {namespace: platform, name: "{{ request.name }}"}}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: tier
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data: {data: {tier: "{{ own.data.tier }}"}}
