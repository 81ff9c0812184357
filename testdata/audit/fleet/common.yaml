---
{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {team: retail}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: mail, labels: {team: post}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: sandbox-1, labels: {for: play}}}
