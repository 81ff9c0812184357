apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: tenant}
spec:
  rules:
  - name: deny
    match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {team: "?*"}}}}]}
    generate:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      name: default-deny
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data: {spec: {podSelector: {}}}
  - name: quota
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: v1
      kind: ResourceQuota
      name: pods
      namespace: "{{ request.object.metadata.name }}"
      data: {spec: {hard: {pods: "4"}}}
