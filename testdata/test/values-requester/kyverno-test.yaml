apiVersion: cli.kyverno.io/v1alpha1
kind: Test
metadata: {name: creator}
policies: [policy.yaml]
resources: [namespace.yaml]
values: {globalValues: {request.userInfo.username: deployer}}
results:
- {policy: tenant, rule: own, kind: Namespace, resources: [shop], result: pass, generatedResource: expected.yaml}
