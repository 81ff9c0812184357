{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {team: web}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: legacy, labels: {team: old}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: proxy, namespace: platform}, data: {host: proxy}}
---
{apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {selector: {app: web}, ports: [{port: 80}]}}
