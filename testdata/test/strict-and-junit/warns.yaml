policies: [policy.yaml]
resources: [namespace.yaml]
results: [{policy: region, kind: Namespace, resources: [shop], result: pass}]
