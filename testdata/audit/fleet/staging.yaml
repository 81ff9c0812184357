---
{apiVersion: v1, kind: Namespace, metadata: {name: lab, labels: {team: research}}}
