apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: site}
spec:
  rules:
  - name: facts
    match: {any: [{resources: {kinds: [Namespace]}}]}
    context:
    - {name: site, globalReference: {name: site}}
    - {name: zones, globalReference: {name: cloud.zones}}
    - {name: spaces, globalReference: {name: spaces, jmesPath: "[0].metadata.name"}}
    - {name: version, apiCall: {urlPath: /version, jmesPath: minor}}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: facts
      namespace: shop
      data: {data: {facts: "{{ site.region }} {{ join('+', zones) }} {{ spaces }} {{ version }}"}}
---
apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata: {name: region}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}]
  generate:
  - expression: >-
      generator.Apply("shop", [{"apiVersion": dyn("v1"), "kind": dyn("ConfigMap"), "metadata": dyn({"name": "region"}),
        "data": dyn({"region": globalContext.Get("site", "").region})}])
