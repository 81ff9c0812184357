policies: [policy.yaml]
resources: [namespace.yaml]
globalContextEntries:
- {name: site, data: {region: north}}
- name: cloud
  data: {spec: {zones: [{id: a}, {id: b}]}}
  fieldPath: spec
  projections: [{name: zones, path: "zones[].id"}]
- {name: spaces, resourceFiles: [namespace.yaml]}
apiCallResponses:
- {urlPath: /version, response: {body: {minor: any method}}}
- {urlPath: /version, method: get, response: {statusCode: 200, body: {minor: "34"}}}
results:
- {policy: site, rule: facts, kind: Namespace, resources: [shop], generatedResource: expected.yaml, result: pass}
- {policy: region, kind: Namespace, resources: [shop], generatedResource: expected.yaml, result: pass}
