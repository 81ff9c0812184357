apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: baseline
spec:
  rules:
  - name: name
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ConfigMap
      name: "{{ request.object.metadata.labels.team }}"
      namespace: "{{ request.namespace }}"
      data: {}
  - name: namespace
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ConfigMap
      name: a
      namespace: "{{ request.name }}.apps"
      data: {}
  - name: label
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ConfigMap
      name: b
      namespace: "{{ request.namespace }}"
      data: {metadata: {labels: {owner: "team {{ request.name }}"}}}
  - name: annotation
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ConfigMap
      name: c
      namespace: "{{ request.namespace }}"
      data: {metadata: {annotations: {all: "{{ request.object.metadata.labels }}"}}}
