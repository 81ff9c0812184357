apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: quirks}
spec:
  rules:
  - name: first-element
    match: {any: [{resources: {kinds: [Deployment]}}]}
    mutate: {patchStrategicMerge: {spec: {template: {spec: {containers: [{(name): "*", +(tty): true}]}}}}}
  - name: uid
    match: {any: [{resources: {kinds: [Deployment]}}]}
    mutate: {patchStrategicMerge: {metadata: {labels: {a: '{{ request.object.metadata.labels."generate.kyverno.io/trigger-uid" }}'}}}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: existing}
spec:
  rules:
  - name: scale
    match: {any: [{resources: {kinds: [ConfigMap]}}]}
    mutate:
      targets: [{apiVersion: apps/v1, kind: Deployment, namespace: shop}]
      patchStrategicMerge: {spec: {replicas: 0}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: images}
spec:
  rules:
  - name: digests
    match: {any: [{resources: {kinds: [Pod]}}]}
    verifyImages: [{imageReferences: ["*"]}]
---
apiVersion: policies.kyverno.io/v1
kind: MutatingPolicy
metadata: {name: atomic}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]
  evaluation: {skipBackgroundRequests: false}
  mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: 'Object{spec: Object.spec{selector: Object.spec.selector{}}}'}}]
---
apiVersion: policies.kyverno.io/v1
kind: MutatingPolicy
metadata: {name: cel-existing}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]
  evaluation: {mutateExisting: {enabled: true}}
  targetMatchConstraints: {resourceRules: [{apiGroups: [apps], apiVersions: [v1], resources: [deployments]}]}
  mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: 'Object{}'}}]
---
apiVersion: policies.kyverno.io/v1
kind: MutatingPolicy
metadata: {name: slips}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces, deployment]}]
  evaluation: {skipBackgroundRequests: false}
  mutations: [{patchType: ApplyConfiguration, jsonPatch: {expression: '[]'}}]
