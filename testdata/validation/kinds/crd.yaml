apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: backups.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Backup, plural: backups}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            x-kubernetes-validations:
            - rule: self.keep.isFromALaterRelease()
            - rule: self.keep <= 30 || self.tier == 'cold'
              message: only the cold tier keeps more than 30
              fieldPath: .keep
            properties:
              keep: {type: integer}
              tier: {type: string, default: hot}
