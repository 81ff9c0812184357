apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: baseline
spec:
  rules:
  - name: settings
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: false
      apiVersion: v1
      kind: ConfigMap
      name: settings
      namespace: "{{ request.namespace }}"
      data: {data: {team: "{{ request.object.metadata.labels.team }}"}}
  - name: ca
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ConfigMap
      name: ca
      namespace: "{{ request.namespace }}"
      clone: {namespace: platform, name: ca}
      orphanDownstreamOnPolicyDelete: false
  - name: entry
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ConfigMap
      name: "{{ request.name }}"
      namespace: shared
      data: {data: {team: "{{ request.object.metadata.labels.team }}"}}
  - name: late
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ConfigMap
      name: late
      namespace: "{{ request.namespace }}"
      data: {data: {team: "{{ request.object.metadata.labels.team }}"}}
