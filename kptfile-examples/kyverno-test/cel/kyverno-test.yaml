apiVersion: cli.kyverno.io/v1alpha1
kind: Test
metadata:
  name: quota
policies: [policy.yaml]
resources: [resources.yaml]
context: context.yaml
results:
- policy: quota
  isGeneratingPolicy: true
  kind: Namespace
  resources: [shop]
  generatedResource: expected.yaml
  result: pass
