apiVersion: kyverno.io/v2
kind: PolicyException
metadata: {name: no-token, namespace: platform}
spec:
  exceptions: [{policyName: teams, ruleNames: [token]}]
  match: {any: [{resources: {kinds: [Namespace], names: [kyverno]}}]}
