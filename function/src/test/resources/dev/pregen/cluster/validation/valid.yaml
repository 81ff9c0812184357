# Objects that an API server accepts. Tests alter them, and know each by its name.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: network, labels: {team: a}, annotations: {note: x}, finalizers: [example.com/keep]}
spec:
  podSelector: {matchLabels: {app: web}, matchExpressions: [{key: tier, operator: In, values: [a]}, {key: old, operator: DoesNotExist}]}
  policyTypes: [Ingress, Egress]
  ingress:
  - from: [{ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}}, {namespaceSelector: {}, podSelector: {matchLabels: {app: db}}}]
    ports: [{port: 80, endPort: 90, protocol: TCP}, {port: dns}]
  egress: [{to: [{ipBlock: {cidr: "fd00::/8", except: ["fd00:1::/64"]}}]}]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: quota}
spec:
  hard: {pods: 10, requests.cpu: 1500m, limits.memory: 1Gi, count/jobs.batch: "5", requests.example.com/gpu: 1, hugepages-2Mi: 4Mi, services: 1}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: scoped}
spec:
  hard: {pods: 10, cpu: 2}
  scopes: [NotTerminating, NotBestEffort]
  scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}, {scopeName: NotBestEffort, operator: Exists}]}
---
apiVersion: v1
kind: LimitRange
metadata: {name: limits}
spec:
  limits:
  - type: Container
    min: {cpu: 100m}
    defaultRequest: {cpu: 200m, example.com/gpu: 1}
    default: {cpu: 500m, memory: 1Gi}
    max: {cpu: 2, example.com/gpu: 1}
    maxLimitRequestRatio: {cpu: 4}
  - {type: Pod, max: {memory: 8Gi}}
  - {type: PersistentVolumeClaim, min: {storage: 1Gi}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: role}
rules: [{apiGroups: [""], resources: [pods], resourceNames: [web], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: cluster-role}
aggregationRule: {clusterRoleSelectors: [{matchLabels: {view: "true"}}]}
rules: [{nonResourceURLs: [/healthz], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: binding}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
subjects: [{kind: ServiceAccount, name: ci}, {kind: Group, name: "oidc:a", apiGroup: rbac.authorization.k8s.io}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: cluster-binding}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: ci, namespace: shop}, {kind: User, name: ann}]
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: account
  ownerReferences: [{apiVersion: v1, kind: Namespace, name: default, uid: "1", controller: true}]
automountServiceAccountToken: false
imagePullSecrets: [{name: registry}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
immutable: true
data: {mode: fast, app.properties: a=b}
binaryData: {logo: aGk=}
---
apiVersion: v1
kind: Secret
metadata: {name: tls}
type: kubernetes.io/tls
data: {tls.crt: aGk=}
stringData: {tls.key: hunter2}
---
apiVersion: v1
kind: Secret
metadata: {name: registry}
type: kubernetes.io/dockerconfigjson
data: {.dockerconfigjson: e30=}
---
apiVersion: v1
kind: Namespace
metadata:
  name: space
  labels: {pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/warn-version: v1.30}
spec: {finalizers: [kubernetes]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget}
spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: AlwaysAllow}
---
apiVersion: v1
kind: Service
metadata: {name: service}
spec:
  selector: {app: web}
  sessionAffinity: ClientIP
  sessionAffinityConfig: {clientIP: {timeoutSeconds: 60}}
  ports: [{name: http, port: 80, targetPort: web, appProtocol: http}, {name: dns, port: 53, protocol: UDP}]
---
apiVersion: v1
kind: Service
metadata: {name: balancer}
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local
  externalIPs: [192.0.2.1]
  loadBalancerClass: example.com/fast
  loadBalancerSourceRanges: [192.0.2.0/24]
  ports: [{port: 443, targetPort: 8443}]
---
apiVersion: v1
kind: Service
metadata: {name: alias}
spec: {type: ExternalName, externalName: db.example.com.}
---
apiVersion: v1
kind: Service
metadata: {name: headless}
spec: {clusterIP: None}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: ingress}
spec:
  ingressClassName: nginx
  tls: [{hosts: ["*.example.com"], secretName: tls}]
  defaultBackend: {resource: {apiGroup: example.com, kind: Bucket, name: assets}}
  rules:
  - host: shop.example.com
    http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: scaler}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 5
  behavior: {scaleDown: {stabilizationWindowSeconds: 60, selectPolicy: Min, policies: [{type: Pods, value: 1, periodSeconds: 60}]}}
  metrics:
  - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}
  - {type: Pods, pods: {metric: {name: hits, selector: {matchLabels: {a: b}}}, target: {type: AverageValue, averageValue: 1k}}}
  - {type: External, external: {metric: {name: queue}, target: {type: Value, value: 30}}}
  - {type: Object, object: {describedObject: {kind: Service, name: web}, metric: {name: hits}, target: {type: Value, value: 2}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: claim}
spec: {accessModes: [ReadWriteOnce], storageClassName: fast, volumeName: disk, volumeMode: Filesystem, resources: {requests: {storage: 2Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: deployment}
spec:
  replicas: 2
  minReadySeconds: 5
  selector: {matchLabels: {app: web}}
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: web, tier: a}, annotations: {note: x}}
    spec:
      serviceAccountName: web
      nodeSelector: {disk: ssd}
      securityContext: {runAsUser: 1000, seccompProfile: {type: RuntimeDefault}, sysctls: [{name: kernel.shm_rmid_forced, value: "0"}]}
      hostAliases: [{ip: 192.0.2.1, hostnames: [db]}]
      tolerations: [{key: spot, operator: Equal, value: "true", effect: NoExecute, tolerationSeconds: 5}, {operator: Exists}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: ["4"]}]}]}
          preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: a, operator: Exists}]}}]
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution: [{weight: 9, podAffinityTerm: {topologyKey: zone, labelSelector: {}}}]
      initContainers: [{name: init, image: busybox}]
      containers:
      - name: web
        image: nginx
        imagePullPolicy: Always
        ports: [{name: web, containerPort: 80}]
        env:
        - {name: MODE, value: fast}
        - {name: KEY, valueFrom: {secretKeyRef: {name: tls, key: tls.key}}}
        - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        envFrom: [{configMapRef: {name: settings}}]
        resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {memory: 1Gi, example.com/gpu: 1}}
        securityContext: {allowPrivilegeEscalation: false}
        livenessProbe: {httpGet: {port: web, httpHeaders: [{name: a, value: b}]}, periodSeconds: 5}
        readinessProbe: {exec: {command: ["true"]}}
        lifecycle: {preStop: {sleep: {seconds: 1}}}
        volumeMounts: [{name: settings, mountPath: /etc/web, subPath: mode}]
      volumes:
      - {name: settings, configMap: {name: settings, defaultMode: 420, items: [{key: mode, path: mode}]}}
      - {name: tls, secret: {secretName: tls}}
      - {name: data, persistentVolumeClaim: {claimName: claim}}
      - {name: token, projected: {sources: [{serviceAccountToken: {path: token}}]}}
      - {name: scratch, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: database}
spec:
  serviceName: db
  selector: {matchExpressions: [{key: app, operator: In, values: [db]}]}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: postgres, volumeMounts: [{name: data, mountPath: /data}]}]
      volumes: [{name: scratch, emptyDir: {}}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: agent, image: agent}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: job}
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  backoffLimit: 1
  podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [1]}}]}
  template: {spec: {restartPolicy: Never, containers: [{name: run, image: busybox, command: [date]}]}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: cron}
spec:
  schedule: "*/5 0-6 * jan,feb MON-fri"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate: {spec: {template: {spec: {restartPolicy: OnFailure, containers: [{name: run, image: busybox}]}}}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: storage}
provisioner: example.com/disk
parameters: {type: ssd}
reclaimPolicy: Retain
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: priority}
value: 100
---
apiVersion: example.com/v1
kind: Gate
metadata: {name: gate}
status: {}
spec:
  class: edge
  mode: Strict
  ca-name: root
  namespace: shop
  owner: ann@example.com
  weight: 1
  workers: 4
  enabled: true
  timeout: 90s
  since: "2025-01-31T12:00:00Z"
  day: "2025-01-31"
  key: aGk=
  id: 123e4567-e89b-12d3-a456-426614174000
  url: https://example.com/a
  host: example.com
  ip: 192.0.2.1
  range: 192.0.2.0/24
  surge: 10%
  tags: [a, b]
  headers: {a: b}
  extra: {level: 1, any: [thing]}
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {}}
  backend: {service: web}
  scale: {min: 2}
  listeners: [{port: 80}, {port: 80, protocol: UDP, note: x}]
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: ingress-class}
spec: {controller: example.com/proxy}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: runtime}
handler: runc
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: slice}
addressType: IPv4
endpoints: []
---
apiVersion: batch/v1
kind: Job
metadata: {name: once}
spec:
  template: {spec: {restartPolicy: Never, containers: [{name: run, image: busybox}]}}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: replicas}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web, tier: a}}, spec: {containers: [{name: web, image: nginx}]}}
