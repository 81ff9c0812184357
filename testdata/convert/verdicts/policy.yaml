apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: tenant
spec:
  rules:
  - name: settings
    match:
      any:
      - resources: {kinds: [Namespace], selector: {matchLabels: {tenant: "yes"}}}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: settings
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        data:
          team: "{{ request.object.metadata.labels.team }}"
  - name: ca
    match:
      any:
      - resources: {kinds: [Namespace], names: [bank]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: ca
      namespace: "{{ request.object.metadata.name }}"
      clone: {namespace: platform, name: ca}
