apiVersion: v2
name: bench
version: 0.1.0
description: The same resources as ../data.yaml
