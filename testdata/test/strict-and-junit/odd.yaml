policies: [policy.yaml]
resources: [namespace.yaml]
results: [{policy: "<a b=\"&'\">]]>\e\n\uFFFF", kind: Namespace, resources: [shop], result: pass}]
