# The same resources as data.yaml. The Kyverno CLI 1.17 needs dyn() in literals of mixed types.
apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata:
  name: cel
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
  variables:
  - {name: labels, expression: object.metadata.labels}
  generate:
  - expression: >-
      generator.Apply(object.metadata.name, [{'apiVersion': dyn('networking.k8s.io/v1'), 'kind':
      dyn('NetworkPolicy'), 'metadata': dyn({'name': dyn('isolate')}), 'spec': dyn({'podSelector': dyn({}),
      'ingress': dyn([{'from': dyn([{'namespaceSelector': dyn({'matchLabels': dyn({'team':
      dyn(variables.labels.team)})})}])}])})}])
  - expression: >-
      generator.Apply(object.metadata.name, [{'apiVersion': dyn('v1'), 'kind': dyn('ResourceQuota'), 'metadata':
      dyn({'name': dyn('budget')}), 'spec': dyn({'hard': dyn({'pods': dyn(variables.labels.tier == 'gold' ? '200' :
      '50')})})}])
  - expression: >-
      generator.Apply(object.metadata.name, [{'apiVersion': dyn('v1'), 'kind': dyn('ServiceAccount'), 'metadata':
      dyn({'name': dyn('deployer')}), 'automountServiceAccountToken': dyn(false)}])
  - expression: >-
      generator.Apply(object.metadata.name, [{'apiVersion': dyn('rbac.authorization.k8s.io/v1'), 'kind':
      dyn('RoleBinding'), 'metadata': dyn({'name': dyn('viewers')}), 'roleRef': dyn({'apiGroup':
      dyn('rbac.authorization.k8s.io'), 'kind': dyn('ClusterRole'), 'name': dyn('view')}), 'subjects': dyn([{'kind':
      dyn('Group'), 'name': dyn(variables.labels.team)}])}])
  - expression: >-
      generator.Apply(object.metadata.name, [{'apiVersion': dyn('v1'), 'kind': dyn('ConfigMap'), 'metadata':
      dyn({'name': dyn('about')}), 'data': dyn({'owner': dyn(variables.labels.team), 'tier':
      dyn(variables.labels.tier.upperAscii())})}])
