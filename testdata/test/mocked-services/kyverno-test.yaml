apiVersion: cli.kyverno.io/v1alpha1
kind: Test
metadata: {name: services}
policies: [policies.yaml]
resources: [resources.yaml]
apiCallResponses:
- {url: "https://teams.example/shop", response: {statusCode: 200, body: {name: retail}}}
- {url: "https://tickets.example", method: POST, response: {statusCode: 201, body: {id: T-1}}}
- urlPath: /apis/authorization.k8s.io/v1/subjectaccessreviews
  method: POST
  response: {statusCode: 200, body: {status: {reason: admin}}}
results:
- {policy: classic, rule: owner, kind: Namespace, resources: [shop], generatedResource: expected.yaml, result: pass}
- {policy: cel, isGeneratingPolicy: true, kind: Namespace, resources: [shop], generatedResource: expected.yaml, result: pass}
