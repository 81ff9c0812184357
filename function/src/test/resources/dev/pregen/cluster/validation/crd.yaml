apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gates.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Gate, plural: gates}
  versions:
  - {name: v1beta1, served: false, storage: false, schema: {openAPIV3Schema: {type: object}}}
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        required: [spec]
        x-kubernetes-validations:
        - rule: "!self.metadata.name.startsWith('kube-')"
        properties:
          status: {type: object, required: [phase], properties: {phase: {type: string}}}
          spec:
            type: object
            required: [class, mode]
            x-kubernetes-validations:
            - {rule: "self.mode != 'Strict' || has(self.ca__dash__name)", message: Strict needs a ca-name, fieldPath: .mode}
            - {rule: "!has(self.namespace) || self.__namespace__ != 'kube-system'"}
            - {rule: "!has(oldSelf.owner) || has(self.owner)"}
            properties:
              class: {type: string, minLength: 2, maxLength: 8, pattern: "^[a-z]+$", x-kubernetes-validations: [{rule: self == oldSelf}]}
              mode: {type: string, enum: [Open, Strict], default: Open}
              ca-name: {type: string}
              namespace: {type: string, maxLength: 63}
              owner: {type: string, nullable: true, format: email}
              weight: {type: number, minimum: 0, exclusiveMinimum: true, maximum: 1, x-kubernetes-validations: [{rule: self * 2.0 != 1.5}]}
              workers: {type: integer, format: int32, multipleOf: 2, maximum: 100}
              enabled: {type: boolean}
              timeout: {type: string, format: duration, x-kubernetes-validations: [{rule: "self <= duration('1h')"}]}
              since: {type: string, format: date-time}
              day: {type: string, format: date}
              key: {type: string, format: byte}
              id: {type: string, format: uuid}
              url: {type: string, format: uri}
              host: {type: string, format: hostname}
              ip: {type: string, format: ipv4}
              range: {type: string, format: cidr}
              surge: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}], pattern: "^[0-9]+%$"}
              tags: {type: array, minItems: 1, maxItems: 3, items: {type: string}, x-kubernetes-list-type: set}
              headers: {type: object, maxProperties: 2, additionalProperties: {type: string}}
              extra: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {level: {type: integer}}}
              object: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
              backend:
                type: object
                oneOf: [{required: [service]}, {required: [bucket]}]
                not: {required: [service], properties: {service: {enum: [kubernetes]}}}
                properties: {service: {type: string}, bucket: {type: string}}
              scale:
                type: object
                default: {min: 1, max: 5}
                x-kubernetes-validations:
                - {rule: self.min <= self.max, messageExpression: "'min is above %d'.format([self.max])"}
                - {rule: oldSelf.hasValue() || self.min > 0, optionalOldSelf: true, message: start above zero}
                properties: {min: {type: integer, default: 1}, max: {type: integer, default: 5}}
              listeners:
                type: array
                maxItems: 4
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [port, protocol]
                x-kubernetes-validations: [{rule: "self.all(l, l.port != 22)"}]
                items:
                  type: object
                  required: [port]
                  properties: {port: {type: integer}, protocol: {type: string, default: TCP}, note: {type: string}}
