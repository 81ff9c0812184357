apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata:
  name: quota
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  variables:
  - name: sizes
    expression: resource.Get("v1", "configmaps", "platform", "sizes")
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{
        "apiVersion": dyn("v1"),
        "kind": dyn("ResourceQuota"),
        "metadata": dyn({"name": "compute"}),
        "spec": dyn({"hard": {"pods": variables.sizes.data[object.metadata.labels.tier]}})
      }])
