apiVersion: kyverno.io/v2
kind: PolicyException
metadata: {name: shop, namespace: kyverno}
spec:
  exceptions: [{policyName: baseline, ruleNames: [settings]}]
  match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
