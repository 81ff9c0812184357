apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: workloads
spec:
  background: false
  rules:
  - name: settings
    match: &services
      any:
      - resources:
          kinds: [Service]
          namespaceSelector:
            matchLabels: {tenant: "true"}
    context:
    - name: cluster
      configMap: {name: cluster, namespace: platform}
    preconditions:
      all:
      - {key: "{{ request.object.spec.type }}", operator: NotEquals, value: ExternalName}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: "{{ request.object.metadata.name }}-settings"
      namespace: "{{ request.object.metadata.namespace }}"
      data:
        data:
          region: "{{ cluster.data.region }}"
          createdBy: "{{ request.userInfo.username }}"

  - name: trust
    match: *services
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: trust
      namespace: "{{ request.object.metadata.namespace }}"
      clone: {namespace: platform, name: trust}

  - name: has-ports
    match: *services
    validate:
      message: A Service needs a port.
      pattern:
        spec:
          ports: [{port: ">0"}]
