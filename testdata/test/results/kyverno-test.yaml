apiVersion: cli.kyverno.io/v1alpha1
kind: Test
metadata: {name: teams}
policies: [policy.yaml]
resources: [resources.yaml]
exceptions: [exception.yaml]
values:
  globalValues: {cluster.region: north}
  policies: [{name: teams, resources: [{name: shop, values: {cluster: {region: south}}}]}]
results:
- {policy: teams, rule: settings, kind: Namespace, resources: [shop, kyverno], generatedResource: expected.yaml, result: pass}
- {policy: teams, rule: settings, kind: Namespace, resources: [bare], result: error}
- {policy: teams, rule: token, resourceSpecs: [{kind: Namespace, name: shop}], cloneSourceResource: source.yaml, generatedResource: expected.yaml, result: pass}
- {policy: teams, rule: token, kind: Namespace, resources: [bare, kyverno], result: skip}
- {policy: teams, rule: labelled, kind: Namespace, resources: [bare], result: fail}
