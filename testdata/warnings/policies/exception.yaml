apiVersion: kyverno.io/v2
kind: PolicyException
metadata: {name: shop, namespace: kyverno}
spec:
  exceptions: [{policyName: settings, ruleNames: [give]}]
  match: {any: [{resources: {kinds: [Namespace]}}]}
