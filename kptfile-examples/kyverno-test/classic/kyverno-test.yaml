apiVersion: cli.kyverno.io/v1alpha1
kind: Test
metadata:
  name: workloads
policies: [policy.yaml]
resources: [resources.yaml]
variables: values.yaml
userinfo: user.yaml
results:
- policy: workloads
  rule: settings
  kind: Service
  resources: [shop/web]
  generatedResource: expected.yaml
  result: pass
- policy: workloads
  rule: settings
  kind: Service
  resources: [shop/mail]
  result: skip
- policy: workloads
  rule: trust
  kind: Service
  resources: [shop/web]
  cloneSourceResource: source.yaml
  generatedResource: expected.yaml
  result: pass
- policy: workloads
  rule: has-ports
  kind: Service
  resources: [shop/web]
  result: pass
