# Beside data.yaml: one rule that changes every Namespace, and one that changes every quota.
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: mutate
spec:
  rules:
  - name: cost-centre
    match: {any: [{resources: {kinds: [Namespace]}}]}
    mutate:
      patchStrategicMerge:
        metadata:
          labels:
            +(cost-centre): "{{ request.object.metadata.labels.team }}"
  - name: services
    match: {any: [{resources: {kinds: [ResourceQuota]}}]}
    mutate:
      patchStrategicMerge:
        spec:
          hard:
            services: "10"
