apiVersion: v2
name: app
