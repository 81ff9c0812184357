apiVersion: cli.kyverno.io/v1alpha1
kind: Test
metadata: {name: copy}
policies: [policy.yaml]
resources: [namespace.yaml]
clusterResources: [listed.yaml]
results:
- {policy: copy, rule: login, kind: Namespace, resources: [shop], generatedResource: expected.yaml, result: pass}
