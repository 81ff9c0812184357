---
{apiVersion: v1, kind: Namespace, metadata: {name: bank, labels: {team: money, tier: gold}}}
