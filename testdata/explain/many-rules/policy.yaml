apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: many}
spec:
  rules:
  - name: r1
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate: {namespace: shop, apiVersion: v1, kind: ConfigMap, name: c1}
  - name: r2
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate: {namespace: shop, apiVersion: v1, kind: ConfigMap, name: c2}
  - name: r3
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate: {namespace: shop, apiVersion: v1, kind: ConfigMap, name: c3}
  - name: r4
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate: {namespace: shop, apiVersion: v1, kind: ConfigMap, name: c4}
  - name: r5
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate: {namespace: shop, apiVersion: v1, kind: ConfigMap, name: c5}
  - name: r6
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate: {namespace: shop, apiVersion: v1, kind: ConfigMap, name: c6}
  - name: r7
    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
    generate: {namespace: shop, apiVersion: v1, kind: ConfigMap, name: c7}
  - name: r8
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate: {namespace: shop, apiVersion: v1, kind: ConfigMap, name: "{{ request.object.metadata.labels.team }}"}
