{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {zone: a}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: bank}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: plans, namespace: shop, labels: {tier: gold}}, data: {gold: "9", doc: '{"a": [{"b": 1}, 2]}', list: "a,g*,,b"}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: empty, namespace: shop}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: odd, namespace: bank, labels: {tier: 1k}}, data: {gold: "1e3", doc: "7", list: '\E?'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, labels: {tier: gold, size: 1k, other: "1000", ttl: 90s}, annotations: {note: "É* b", n: "2.5"}}
spec:
  replicas: 21000000
  paused: true
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - {name: b, image: "b:1", args: [x, z], ports: [{containerPort: 80}, {containerPort: 443}]}
      - {name: a, image: "a:2"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: plans, namespace: bank, labels: {tier: "", size: 1m, other: 60s, ttl: 1.2.3}, annotations: {note: "g*", n: "x"}}
spec:
  replicas: 3
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: db}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: empty, namespace: shop}
spec:
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: db, args: [gold]}]}}
---
{apiVersion: test.dev/v1, kind: Widget, metadata: {name: map, namespace: shop}, spec: {x: {k: a, l: [1, [2], null]}}}
---
{apiVersion: test.dev/v1, kind: Widget, metadata: {name: list, namespace: shop}, spec: {x: [{k: a}, [{k: b}], null, 3, {}]}}
---
{apiVersion: test.dev/v1, kind: Widget, metadata: {name: text, namespace: shop}, spec: {x: gold}}
---
{apiVersion: test.dev/v1, kind: Widget, metadata: {name: number, namespace: shop}, spec: {x: 1234567.5}}
---
{apiVersion: test.dev/v1, kind: Widget, metadata: {name: nil, namespace: shop}, spec: {x: null}}
---
{apiVersion: test.dev/v1, kind: Widget, metadata: {name: bare, namespace: shop}}
