apiVersion: v1
items:
- apiVersion: v1
  data:
    labels: ""
    readOnly: ""
  kind: ConfigMap
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"labels":"","readOnly":""},"kind":"ConfigMap","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "209"
    uid: ef705eb4-17de-4919-93a1-3a5b61a115f3
- apiVersion: v1
  data:
    empty: ""
    user: YXBw
  kind: Secret
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Secret","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"stringData":{"empty":"","user":"app"}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "223"
    uid: 9fa99db7-0b21-4d85-8b3c-94faebdf32c6
  type: Opaque
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","imagePullSecrets":[],"kind":"ServiceAccount","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "232"
    uid: 5f70d2a8-faef-4fd7-b4a2-1cc0a636ac40
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"ResourceQuota","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"hard":{"cpu":0.5,"memory":"1024Mi","pods":10,"requests.storage":2000000000}}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "220"
    uid: c8b2ea26-7d58-4629-b4fc-67fd6bbdac16
  spec:
    hard:
      cpu: 500m
      memory: 1Gi
      pods: "10"
      requests.storage: 2G
  status: {}
- apiVersion: v1
  kind: LimitRange
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"LimitRange","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"limits":[{"max":{"cpu":"2000m"},"min":{"memory":"0.5Gi"},"type":"Container"},{"max":{"cpu":4},"type":"Pod"}]}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "216"
    uid: 2a8e65c2-46fc-413b-9c1c-25c7da2373ef
  spec:
    limits:
    - default:
        cpu: "2"
      defaultRequest:
        cpu: "2"
        memory: 512Mi
      max:
        cpu: "2"
      min:
        memory: 512Mi
      type: Container
    - max:
        cpu: "4"
      type: Pod
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1.5Gi"}}}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "218"
    uid: e6d0a3e2-1046-4bb0-979f-0454fed67c7d
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1536Mi
    volumeMode: Filesystem
  status:
    phase: Pending
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"balanced","namespace":"kinds"},"spec":{"externalTrafficPolicy":"Local","ports":[{"port":80,"targetPort":"http"}],"sessionAffinity":"ClientIP","type":"LoadBalancer"}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: balanced
    namespace: kinds
    resourceVersion: "227"
    uid: 0548d61c-ef5b-4a0c-9e71-f894874c0c45
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.0.0.34
    clusterIPs:
    - 10.0.0.34
    externalTrafficPolicy: Local
    healthCheckNodePort: 32524
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - nodePort: 30293
      port: 80
      protocol: TCP
      targetPort: http
    sessionAffinity: ClientIP
    sessionAffinityConfig:
      clientIP:
        timeoutSeconds: 10800
    type: LoadBalancer
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"external","namespace":"kinds"},"spec":{"externalName":"mail.example.com","type":"ExternalName"}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: external
    namespace: kinds
    resourceVersion: "228"
    uid: 15f2f262-6f61-4bff-a178-1c934c028224
  spec:
    externalName: mail.example.com
    sessionAffinity: None
    type: ExternalName
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"headless","namespace":"kinds"},"spec":{"clusterIP":"None"}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: headless
    namespace: kinds
    resourceVersion: "229"
    uid: da6979fa-1128-4fcc-8c3c-fbdc673e5674
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    - IPv6
    ipFamilyPolicy: RequireDualStack
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"ports":[{"port":80}],"selector":{"app":"web"}}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "231"
    uid: a2446354-9d80-4c01-837c-8f8bbde53bc2
  spec:
    clusterIP: 10.0.0.101
    clusterIPs:
    - 10.0.0.101
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    selector:
      app: web
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"egress":[{"ports":[{"port":53}],"to":[{"namespaceSelector":{}}]}]}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "217"
    uid: 6d4f9065-e7b0-467d-a869-53d8e5ae052c
  spec:
    egress:
    - ports:
      - port: 53
        protocol: TCP
      to:
      - namespaceSelector: {}
    podSelector: {}
    policyTypes:
    - Ingress
    - Egress
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"defaultBackend":{"service":{"name":"web","port":{"number":80}}}}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "214"
    uid: 38bfab88-84e2-429b-904e-b4b83ddfd9c1
  spec:
    defaultBackend:
      service:
        name: web
        port:
          number: 80
  status:
    loadBalancer: {}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"rbac.authorization.k8s.io/v1","kind":"Role","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"rules":[{"apiGroups":[""],"resources":["pods"],"verbs":["get"]}]}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "221"
    uid: 289c8e31-e577-4d8b-9492-ea819986b328
  rules:
  - apiGroups:
    - ""
    resources:
    - pods
    verbs:
    - get
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"rbac.authorization.k8s.io/v1","kind":"RoleBinding","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"roleRef":{"kind":"ClusterRole","name":"view"},"subjects":[{"kind":"Group","name":"dev"},{"apiGroup":"","kind":"ServiceAccount","name":"web"}]}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "222"
    uid: c3f7c3f3-76af-47ba-9fff-2bbc169ed60b
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: view
  subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: dev
  - kind: ServiceAccount
    name: web
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"minAvailable":1,"selector":{}}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "219"
    uid: e09d6af6-d7fd-4184-8798-85bb30ef1b5e
  spec:
    minAvailable: 1
    selector: {}
  status:
    currentHealthy: 0
    desiredHealthy: 0
    disruptionsAllowed: 0
    expectedPods: 0
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"autoscaling/v2","kind":"HorizontalPodAutoscaler","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"maxReplicas":3,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"}}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "213"
    uid: e1423bfe-ffbe-4241-b2f5-fc0485e3f7bf
  spec:
    maxReplicas: 3
    metrics:
    - resource:
        name: cpu
        target:
          averageUtilization: 80
          type: Utilization
      type: Resource
    minReplicas: 1
    scaleTargetRef:
      apiVersion: apps/v1
      kind: Deployment
      name: web
  status:
    currentMetrics: null
    desiredReplicas: 0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"env":[{"name":"A","value":""},{"name":"B","valueFrom":{"fieldRef":{"fieldPath":"metadata.name"}}}],"image":"web:1","name":"web","ports":[{"containerPort":80}],"readinessProbe":{"httpGet":{"port":80}},"resources":{"limits":{"cpu":0.1}},"volumeMounts":[{"mountPath":"/a","name":"a","readOnly":false}]}],"hostNetwork":false,"serviceAccountName":"web","volumes":[{"configMap":{"name":"a"},"name":"a"},{"emptyDir":{"sizeLimit":"1024Mi"},"name":"b"},{"hostPath":{"path":"/c"},"name":"c"}]}}}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "212"
    uid: 7864145e-889b-4e8c-8023-7151674ca85e
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - env:
          - name: A
          - name: B
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          image: web:1
          imagePullPolicy: IfNotPresent
          name: web
          ports:
          - containerPort: 80
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /
              port: 80
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              cpu: 100m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /a
            name: a
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: web
        serviceAccountName: web
        terminationGracePeriodSeconds: 30
        volumes:
        - configMap:
            defaultMode: 420
            name: a
          name: a
        - emptyDir:
            sizeLimit: 1Gi
          name: b
        - hostPath:
            path: /c
            type: ""
          name: c
  status: {}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"registry:5000/web","name":"web"}]}}}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "211"
    uid: d86d57d6-7407-4620-a359-c098052fa6a8
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: registry:5000/web
          imagePullPolicy: Always
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 0
    desiredNumberScheduled: 0
    numberMisscheduled: 0
    numberReady: 0
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"registry:5000/web","name":"web"}]}},"volumeClaimTemplates":[{"metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "233"
    uid: f211ae0d-7b3c-47cd-b68f-15277dda6f5f
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    serviceName: ""
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: registry:5000/web
          imagePullPolicy: Always
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 0
    replicas: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"template":{"spec":{"containers":[{"image":"run:1","name":"run"}],"restartPolicy":"Never"}}}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "215"
    uid: dc6f698e-6a1e-498f-b2fd-b52b1721c9ae
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: dc6f698e-6a1e-498f-b2fd-b52b1721c9ae
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: dc6f698e-6a1e-498f-b2fd-b52b1721c9ae
          batch.kubernetes.io/job-name: main
          controller-uid: dc6f698e-6a1e-498f-b2fd-b52b1721c9ae
          job-name: main
      spec:
        containers:
        - image: run:1
          imagePullPolicy: IfNotPresent
          name: run
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status: {}
- apiVersion: batch/v1
  kind: CronJob
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"batch/v1","kind":"CronJob","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"jobTemplate":{"spec":{"template":{"spec":{"containers":[{"image":"run:1","name":"run"}],"restartPolicy":"Never"}}}},"schedule":"@daily"}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "210"
    uid: d837d9f7-62c3-40e9-874e-9d759f393b9f
  spec:
    concurrencyPolicy: Allow
    failedJobsHistoryLimit: 1
    jobTemplate:
      metadata: {}
      spec:
        template:
          metadata: {}
          spec:
            containers:
            - image: run:1
              imagePullPolicy: IfNotPresent
              name: run
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Never
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 30
    schedule: '@daily'
    successfulJobsHistoryLimit: 3
    suspend: false
  status: {}
- apiVersion: example.com/v1
  kind: Widget
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"example.com/v1","kind":"Widget","metadata":{"annotations":{"pregen.dev/rule":"kinds/all","pregen.dev/trigger":"Namespace/kinds"},"labels":{"app.kubernetes.io/managed-by":"pregen"},"name":"main","namespace":"kinds"},"spec":{"parts":[{"name":"a"}],"tags":[]}}
      pregen.dev/rule: kinds/all
      pregen.dev/trigger: Namespace/kinds
    creationTimestamp: "2026-12-25T06:33:37Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: pregen
    name: main
    namespace: kinds
    resourceVersion: "234"
    uid: ce51c660-102b-4e1e-8036-265d7a64186a
  spec:
    parts:
    - name: a
      spare: false
    size: 3
    tags: []
kind: List
metadata:
  resourceVersion: ""
