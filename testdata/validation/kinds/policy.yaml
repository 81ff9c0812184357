apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: tenant
spec:
  rules:
  - name: backup
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: example.com/v1
      kind: Backup
      name: nightly
      namespace: shop
      data:
        spec:
          keep: 90
  - name: newer
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingAdmissionPolicyBinding
      name: shop
      data: {spec: {policyName: defaults}}
