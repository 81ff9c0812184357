# Objects that leave out, or leave empty, whatever the API server would fill in. All go to the namespace "default".
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    selectableFields: [{jsonPath: .spec.colour}, {jsonPath: .spec.size}, {jsonPath: .spec.shiny}]
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            default: {}
            properties:
              colour: {type: string, default: red}
              size: {type: integer}
              shiny: {type: boolean}
              note: {type: string, nullable: true, default: none}
              tags: {type: array, items: {type: string, default: plain}, default: []}
              parts: {type: array, items: {type: object, properties: {count: {type: integer, default: 1}}}}
              sides:
                type: object
                additionalProperties: {type: object, properties: {width: {type: integer, default: 2}}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: bare, labels: {team: null}, annotations: null}}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: nulls}
spec: {colour: null, size: null, note: null, tags: [null, a], parts: [{}, {count: 3}], sides: {left: {}, right: null}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: blue}, spec: {colour: blue, size: 3, shiny: true}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: bare}}
---
apiVersion: v1
kind: Namespace
metadata: {name: nulls, labels: {team: null}, annotations: {}, creationTimestamp: null, finalizers: []}
spec: {finalizers: [example.com/hold]}
status: {}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}, automountServiceAccountToken: false, secrets: []}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: empty}, data: {}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: nulls}, data: {a: null, subPath: ""}, binaryData: {b: "YW\nJj\n"}}
---
{apiVersion: v1, kind: Secret, metadata: {name: nulls}, type: "", data: {a: "YW\nJj"}, stringData: {c: null, d: x}}
---
{apiVersion: v1, kind: Secret, metadata: {name: typed}, type: example.com/token, stringData: {}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: bare}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: spelt}
spec: {hard: {services: 10, requests.cpu: 0.5, requests.memory: 1024Mi, limits.memory: 1.5Gi, limits.cpu: "0.0001", requests.storage: "1073741824"}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: partial}
spec:
  limits:
  - {type: Container, max: {cpu: 2}, min: {cpu: 0.1, memory: 1Mi}, default: {}}
  - {type: PersistentVolumeClaim, max: {storage: 2048Mi}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: bare}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: subjects}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: User, name: a}, {kind: Group, name: b, apiGroup: ""}, {kind: ServiceAccount, name: c, apiGroup: ""}]
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: nobody}, roleRef: {kind: ClusterRole, name: view}, subjects: []}
---
{apiVersion: v1, kind: Service, metadata: {name: plain}, spec: {selector: {app: null}, ports: [{port: 80, targetPort: 0}]}}
---
{apiVersion: v1, kind: Service, metadata: {name: headless}, spec: {clusterIP: None, selector: {}}}
---
{apiVersion: v1, kind: Service, metadata: {name: external}, spec: {type: ExternalName, externalName: example.com}}
---
{apiVersion: v1, kind: Service, metadata: {name: balanced}, spec: {type: LoadBalancer, sessionAffinity: ClientIP, ports: [{port: 80, targetPort: http}]}}
---
{apiVersion: v1, kind: Service, metadata: {name: reachable}, spec: {externalIPs: [192.0.2.1], ports: [{port: 53, protocol: UDP}]}}
---
{apiVersion: v1, kind: Endpoints, metadata: {name: plain}, subsets: [{addresses: [{ip: 192.0.2.1}], ports: [{port: 80}]}]}
---
{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: plain}, addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}], ports: [{port: 80}]}
---
{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: bare}}
---
{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: closed}, spec: {podSelector: {matchLabels: {}}, ingress: [], egress: []}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: ports}
spec: {ingress: [{}, {ports: [{port: 80}], from: [{namespaceSelector: {}}]}], egress: [{ports: [{port: 53}]}]}
---
{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: plain}, spec: {defaultBackend: {service: {name: a, port: {number: 80}}}, tls: []}}
---
{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: plain}, spec: {controller: example.com/a, parameters: {kind: Widget, name: a}}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: bare}}
---
{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: bare}}
---
{apiVersion: v1, kind: Node, metadata: {name: bare}}
---
{apiVersion: v1, kind: Node, metadata: {name: cordoned}, spec: {unschedulable: true}}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: bare}, globalDefault: false}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: heavy}, handler: a, overhead: {podFixed: {cpu: 0.25}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: cloned}
spec: {accessModes: [ReadWriteOnce], storageClassName: "", resources: {requests: {storage: 1024Mi}}, dataSource: {kind: PersistentVolumeClaim, name: a}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: local}, spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1024Mi}, hostPath: {path: /a}}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: plain}, provisioner: example.com/a, parameters: {a: null}}
---
{apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: plain}, spec: {}}
---
{apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, metadata: {name: plain}, storageClassName: a, capacity: 1024Mi}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: inline}
spec: {attacher: a, nodeName: a, source: {inlineVolumeSpec: {accessModes: [ReadWriteOnce], csi: {driver: a, volumeHandle: a}}}}
---
apiVersion: v1
kind: Pod
metadata: {name: full}
spec:
  hostNetwork: true
  hostPID: false
  nodeName: bare
  initContainers:
  - {name: pinned, image: "a@sha256:0000000000000000000000000000000000000000000000000000000000000000", resources: {limits: {cpu: 1, memory: 1Gi}}}
  containers:
  - name: main
    image: localhost:5000/a
    args: []
    ports: [{containerPort: 80}]
    resources: {limits: {cpu: 1, memory: 1024Mi}, requests: {cpu: 0.5}}
    env:
    - {name: A, value: ""}
    - {name: B, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
    - {name: C, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
    livenessProbe: {httpGet: {port: 80}, initialDelaySeconds: 0}
    readinessProbe: {grpc: {port: 80}}
    startupProbe: {tcpSocket: {port: 80}}
    lifecycle: {preStop: {httpGet: {port: 80}}, postStart: {httpGet: {port: 80}}}
    volumeMounts: [{name: bare, mountPath: /a, readOnly: false, subPath: ""}]
  volumes:
  - {name: bare}
  - {name: a, emptyDir: {sizeLimit: 1024Mi}}
  - {name: b, configMap: {name: a}}
  - {name: c, secret: {secretName: a}}
  - {name: d, hostPath: {path: /a}}
  - {name: e, downwardAPI: {items: [{path: a, fieldRef: {fieldPath: metadata.name}}]}}
  - name: f
    projected:
      sources:
      - serviceAccountToken: {path: a}
      - downwardAPI: {items: [{path: b, resourceFieldRef: {containerName: main, resource: limits.cpu}}]}
  - {name: g, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}}}
  - {name: h, iscsi: {targetPortal: a, iqn: "iqn.2001-04.com.example:a", lun: 0}}
  - {name: i, rbd: {monitors: [a], image: a}}
  - {name: j, azureDisk: {diskName: a, diskURI: "https://example.com/a"}}
  - {name: k, scaleIO: {gateway: a, system: a, volumeName: a, secretRef: {name: a}}}
---
{apiVersion: v1, kind: PodTemplate, metadata: {name: plain}, template: {spec: {serviceAccount: a, containers: [{name: a, image: "a:latest"}]}}}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: plain}
spec: {template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: "a:1"}]}}}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: plain}
spec:
  replicas: 0
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {serviceAccountName: a, containers: [{name: a, image: "a:1"}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: plain}
spec:
  paused: false
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}, creationTimestamp: null}
    spec: {nodeSelector: {}, containers: [{name: a, image: "a:1", resources: {limits: {cpu: 0.5}, requests: {}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: recreated}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {hostNetwork: true, containers: [{name: a, image: a, ports: [{containerPort: 80}]}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: plain}
spec: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: a}]}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: plain}
spec:
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: a}]}}
  volumeClaimTemplates: [{metadata: {name: a}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: rolling}
spec:
  updateStrategy: {type: RollingUpdate}
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: a}]}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: plain}, spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: indexed}
spec:
  completions: 2
  completionMode: Indexed
  backoffLimitPerIndex: 1
  podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}
  template: {metadata: {labels: {app: a}}, spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: manual, labels: {own: a}}
spec:
  parallelism: 2
  manualSelector: true
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: plain}
spec: {schedule: "@daily", jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}}
---
{apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: old}, spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}}
---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: plain}, spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: tuned}
spec:
  maxReplicas: 2
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}
  behavior: {scaleDown: {stabilizationWindowSeconds: 60}}
  metrics: [{type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 1024Mi}}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: idle}
webhooks:
- name: a.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {namespace: a, name: a}}
  rules: [{apiGroups: [example.org], apiVersions: [v1], operations: [CREATE], resources: [nothings]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: idle}
webhooks: [{name: a.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: {namespace: a, name: a}}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: idle}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [example.org], apiVersions: [v1], operations: [CREATE], resources: [nothings]}]}
  validations: [{expression: "true"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: idle}
spec: {policyName: idle, validationActions: [Audit], matchResources: {}}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.example.org}
spec: {group: example.org, version: v1, groupPriorityMinimum: 100, versionPriority: 1, service: {namespace: a, name: a}}
---
{apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: FlowSchema, metadata: {name: idle}, spec: {priorityLevelConfiguration: {name: queued}}}
---
{apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: PriorityLevelConfiguration, metadata: {name: queued}, spec: {type: Limited, limited: {limitResponse: {type: Queue, queuing: {}}}}}
---
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: bare}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: plain}, spec: {driver: example.com, nodeName: bare, pool: {name: a, generation: 0, resourceSliceCount: 1}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: plain}
spec: {devices: {requests: [{name: a, exactly: {deviceClassName: a}}, {name: b, firstAvailable: [{name: c, deviceClassName: a}]}]}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, metadata: {name: bare}, spec: {spec: {}}}
---
{apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: plain}, revision: 1, data: {a: b}}
---
{apiVersion: v1, kind: Event, metadata: {name: plain}, involvedObject: {kind: Pod, namespace: default, name: full}, reason: Pulled, type: Normal, source: {component: kubelet}}
