# Policies for Pods. What a rule or a spec leaves out is as in AutogenCases: it matches Pods, and sets their hostname.
- name: a strategic merge goes into the template
  rules: [{mutate: {patchStrategicMerge: {metadata: {labels: {app: "{{ @ }}", tier: x}}, spec: {containers: [{(name): b, tty: true}]}}}}]
  changes: &all [Deployment, Job, CronJob, ReplicationController]
  gives: '"template":{"metadata":{"labels":{"app":"web","tier":"x"}}'
- name: variables, context and preconditions read the template
  rules:
  - context: [{name: first, variable: {jmesPath: "request.object.spec.containers[0].name"}}]
    preconditions: {all: [{key: "{{ request.object.metadata.labels.app }}", operator: Equals, value: web}]}
    mutate: {patchStrategicMerge: {spec: {hostname: "{{ first }}-{{ request.namespace }}-{{ images.containers.b.name }}"}}}
  changes: *all
  gives: '"hostname":"a-shop-b"'
- name: a foreach loses its order
  rules:
  - mutate:
      foreach:
      - {list: request.object.spec.containers, order: Ascending, patchStrategicMerge: {spec: {hostname: "{{ element.name }}"}}}
  changes: *all
  gives: '"hostname":"a"'
- name: copies run after the policy's own rules
  rules:
  - {}
  - name: own
    match: {any: [{resources: {kinds: [Job]}}]}
    mutate: {patchStrategicMerge: {spec: {template: {spec: {hostname: own}}}}}
  changes: *all
  gives: '"hostname":"h"'
- name: a stored copy gives way
  rules:
  - {}
  - {name: autogen-r, match: {any: [{resources: {kinds: [Job]}}]}, mutate: {patchStrategicMerge: {spec: {suspend: true}}}}
  controllers: Deployment
  changes: [Deployment]
- {name: a match without any, rules: [{match: {resources: {kinds: [Pod]}}}], changes: *all}
- {name: another namespace, rules: [{match: {any: [{resources: {kinds: [Pod], namespaces: [bank]}}]}}]}
- {name: an excluded namespace, rules: [{exclude: {any: [{resources: {namespaces: [shop]}}]}}]}
- {name: excluded Pods, rules: [{exclude: {any: [{resources: {kinds: [Pod], namespaces: [shop]}}]}}]}
- {name: another excluded kind, rules: [{exclude: {any: [{resources: {kinds: [Secret]}}]}}]}
- {name: a Pod with its version, rules: [{match: {any: [{resources: {kinds: [v1/Pod]}}]}}]}
- {name: a selector in another rule, rules: [{}, {name: s, match: {any: [{resources: {kinds: [Pod], selector: {matchLabels: {a: b}}}}]}}]}
- {name: a JSON patch in another rule, rules: [{}, {name: j, mutate: {patchesJson6902: '[{"op": "remove", "path": "/a"}]'}}]}
- {name: listed controllers, rules: [{}], controllers: "Job,CronJob", changes: [Job, CronJob]}
- {name: only CronJobs, rules: [{}], controllers: CronJob, changes: [CronJob]}
- {name: no controllers, rules: [{}], controllers: none}
- {name: an empty annotation, rules: [{}], controllers: ""}
- {name: an exception to the rule itself, rules: [{}], except: [r], changes: *all}
- {name: an exception to a copy, rules: [{}], except: [autogen-r], changes: [CronJob, ReplicationController]}
- {name: an exception to the other copy, rules: [{}], except: [autogen-cronjob-r], changes: [Deployment, Job, ReplicationController]}
- name: a template has no namespace
  rules: [{mutate: {patchStrategicMerge: {spec: {hostname: "{{ request.object.metadata.namespace }}"}}}}]
  fails: "Kyverno's autogen breaks it: no key \"namespace\""

- {name: an apply configuration goes into the template, cel: {}, changes: &most [Deployment, Job, CronJob], gives: '"hostname":"h"'}
- {name: listed plurals, cel: {autogen: {podControllers: {controllers: [cronjobs, jobs]}}}, changes: [Job, CronJob]}
- name: conditions and expressions read the template, and variables the controller
  cel:
    matchConditions: [{name: c, expression: 'object.metadata.labels.app == "web"'}]
    variables: [{name: own, expression: object.metadata.labels.own}]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: |
          Object{spec: Object.spec{containers: object.spec.containers.map(c,
            Object.spec.containers{name: c.name, workingDir: variables.own + object.metadata.name})}}
  changes: *most
  gives: '"workingDir":"xweb"'
- name: a JSON patch stays on the controller
  cel: {mutations: [{patchType: JSONPatch, jsonPatch: {expression: '[JSONPatch{op: "add", path: "/metadata/labels/own", value: "y"}]'}}]}
  changes: *most
  gives: '"labels":{"own":"y"}'
- name: an object selector
  cel:
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
      objectSelector: {matchLabels: {own: x}}
- name: the type of the metadata is not rewritten
  cel: {mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: 'Object{metadata: Object.metadata{labels: {"a": "b"}}}'}}]}
  fails: "Kyverno's autogen breaks it: the type Object.metadata"
- name: an object within an expression is not moved
  cel: {mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: 'true ? Object{spec: Object.spec{hostname: "h"}} : Object{}'}}]}
  fails: "set spec.autogen.podControllers.controllers: []"
