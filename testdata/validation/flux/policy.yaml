apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: tenant
spec:
  rules:
  - name: limits
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: v1
      kind: LimitRange
      name: limits-${STAGE:=dev}
      namespace: "{{ request.object.metadata.name }}"
      synchronize: true
      data:
        metadata:
          labels: {stage: "${STAGE}"}
        spec:
          limits:
          - type: Container
            min: {cpu: 100m}
            default: {cpu: "${CPU}"}
            max: {cpu: 2}
