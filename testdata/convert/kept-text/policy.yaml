# Owned by the platform team.
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: tenant
  annotations:
    policies.kyverno.io/title: Tenant baseline
spec:
  rules:
  # Sized by the plan that the team pays for.
  - name: quota
    match:
      any:
      - resources:
          kinds: [Namespace]
          selector: {matchLabels: {team: "?*"}}
    exclude:
      any:
      - resources: {names: [sandbox, "kube-*"]}
    context:
    - name: plan
      variable: {jmesPath: request.object.metadata.labels.plan, default: small}
    generate:
      synchronize: true
      apiVersion: v1
      kind: ResourceQuota
      name: plan-{{ plan }}
      namespace: "{{ request.namespace }}"
      data:
        spec:
          hard:
            pods: "10" # Ask before raising this.
  # This one does not generate.
  - name: has-team
    match: {any: [{resources: {kinds: [Namespace]}}]}
    validate: {pattern: {metadata: {labels: {team: "?*"}}}}
  - name: login
    match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {team: web}}}}]}
    generate:
      apiVersion: v1
      kind: ConfigMap
      name: proxy
      namespace: "{{ request.namespace }}"
      clone: {namespace: platform, name: proxy}
---
apiVersion: kyverno.io/v2
kind: PolicyException
metadata: {name: legacy, namespace: platform}
spec:
  exceptions:
  - policyName: tenant
    ruleNames: [quota, has-team]
  match: {any: [{resources: {kinds: [Namespace], names: [legacy]}}]}
---
apiVersion: kyverno.io/v1
kind: Policy
metadata: {name: budget, namespace: shop}
spec:
  rules:
  - name: budget
    match: {any: [{resources: {kinds: [Service]}}]}
    preconditions:
      all:
      - {key: "{{ request.object.spec.type }}", operator: AnyIn, value: [ClusterIP, NodePort]}
    generate:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      name: "{{ request.object.metadata.name }}"
      namespace: shop
      data: {spec: {maxUnavailable: 1, selector: {matchLabels: "{{ request.object.spec.selector }}"}}}
