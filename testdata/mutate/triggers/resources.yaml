{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: gold}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: search}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: lab-1}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: lab-2}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: web, namespace: lab-1}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: web, namespace: shop}}
---
{apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {ports: [{port: 80}]}}
