policies: [policy.yaml]
resources: [resources.yaml]
values: {globalValues: {cluster.region: west}}
results:
- {policy: teams, rule: settings, kind: Namespace, resources: [shop], generatedResource: expected.yaml, result: fail}
- {policy: teams, rule: settings, kind: Namespace, resources: [shop], result: fail}
- {policy: teams, rule: settings, kind: Namespace, resources: [shop], result: skip}
- {policy: teams, rule: settings, kind: Namespace, resources: [bare], result: pass}
- {policy: teams, rule: token, kind: Namespace, resources: [bare], result: pass}
- {policy: teams, rule: token, kind: Namespace, resources: [shop], result: pass}
- {policy: teams, rule: settings, kind: Namespace, resources: [shpo], result: skip}
- {policy: teams, rule: setings, kind: Namespace, resources: [shop], result: skip}
- {policy: team, rule: settings, kind: Namespace, resources: [shop], result: skip}
- {policy: teams, rule: settings, kind: Namespace, resources: [shop], operation: DELETE, result: skip}
checks: [{assert: {status: pass}}]
---
policies: [policy.yaml]
resources: [resources.yaml]
apiCallResponses: [{urlPath: /api/v1/nodes, response: {statusCode: 200}}]
results: [{policy: teams, rule: settings, kind: Namespace, resources: [shop], result: pass}]
---
policies: [policy.yaml]
resources: [resources.yaml]
results: [{policy: teams, rule: settings, kind: Namespace, resources: [shop], generatedResouce: expected.yaml, result: pass}]
