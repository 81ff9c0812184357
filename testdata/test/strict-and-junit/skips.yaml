policies: [policy.yaml]
resources: [namespace.yaml]
results: [{policy: labels, rule: team, kind: Namespace, resources: [shop], result: fail}]
