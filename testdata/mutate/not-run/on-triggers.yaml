apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: classic}
spec:
  background: false
  rules:
  - name: missing-key
    match: {any: [{resources: {kinds: [Namespace]}}]}
    mutate: {patchStrategicMerge: {metadata: {labels: {a: "{{ request.object.metadata.labels.team }}"}}}}
  - name: registry
    match: {any: [{resources: {kinds: [Namespace]}}]}
    context: [{name: info, imageRegistry: {reference: registry.example/a}}]
    mutate: {patchStrategicMerge: {metadata: {labels: {a: "{{ info.digest }}"}}}}
  - name: requester
    match: {any: [{resources: {kinds: [Namespace]}, clusterRoles: [admin]}]}
    mutate: {patchStrategicMerge: {metadata: {labels: {a: b}}}}
  - name: misspelt
    match: {any: [{resources: {kinds: [Namespace]}}]}
    mutate: {patchStrategicMerg: {}}
  - name: number
    match: {any: [{resources: {kinds: [Namespace]}}]}
    mutate: {patchStrategicMerge: {metadata: {labels: {a: 1}}}}
  - name: plural
    match: {any: [{resources: {kinds: [Namespaces]}}]}
    mutate: {patchStrategicMerge: {metadata: {labels: {a: b}}}}
  - name: bad-label
    match: {any: [{resources: {kinds: [Namespace]}}]}
    mutate: {patchStrategicMerge: {metadata: {labels: {owner: a@example.com}}}}
  - name: unknown-field
    match: {any: [{resources: {kinds: [Namespace]}}]}
    mutate: {patchStrategicMerge: {metadata: {label: {a: b}}}}
  - name: rename
    match: {any: [{resources: {kinds: [Namespace]}}]}
    mutate: {patchStrategicMerge: {metadata: {name: other}}}
  - name: existing
    match: {any: [{resources: {kinds: [Namespace]}}]}
    mutate:
      targets: [{apiVersion: v1, kind: ServiceAccount, name: default}]
      patchStrategicMerge: {automountServiceAccountToken: false}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: lenient}
spec:
  failurePolicy: Ignore
  rules:
  - name: bad-path
    match: {any: [{resources: {kinds: [Namespace]}}]}
    mutate: {patchesJson6902: "[{op: replace, path: /spec/x, value: 1}]"}
---
apiVersion: policies.kyverno.io/v1
kind: MutatingPolicy
metadata: {name: no-compile}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}]
  mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: 'Object{metadata: nothing}'}}]
---
apiVersion: policies.kyverno.io/v1
kind: MutatingPolicy
metadata: {name: wrong-type}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}]
  mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: 'Object{metadata: Object.meta{labels: {"a": "b"}}}'}}]
