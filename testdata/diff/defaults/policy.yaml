# Objects of many kinds, each leaving out all that the API server fills in.
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: kinds}
spec:
  rules:
  - name: all
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate:
      foreach:
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: v1, kind: ConfigMap, name: main,
          data: {data: {readOnly: "", labels: ""}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: v1, kind: Secret, name: main,
          data: {stringData: {user: app, empty: ""}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: v1, kind: ServiceAccount, name: main,
          data: {imagePullSecrets: []}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: v1, kind: ResourceQuota, name: main,
          data: {spec: {hard: {cpu: 0.5, memory: 1024Mi, pods: 10, requests.storage: 2e9}}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: v1, kind: LimitRange, name: main,
          data: {spec: {limits: [{type: Container, max: {cpu: 2000m}, min: {memory: 0.5Gi}}, {type: Pod, max: {cpu: 4}}]}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: v1, kind: PersistentVolumeClaim, name: main,
          data: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1.5Gi}}}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: v1, kind: Service, name: main,
          data: {spec: {selector: {app: web}, ports: [{port: 80}]}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: v1, kind: Service, name: balanced,
          data: {spec: {type: LoadBalancer, externalTrafficPolicy: Local, sessionAffinity: ClientIP, ports: [{port: 80, targetPort: http}]}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: v1, kind: Service, name: headless,
          data: {spec: {clusterIP: None}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: v1, kind: Service, name: external,
          data: {spec: {type: ExternalName, externalName: mail.example.com}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, name: main,
          data: {spec: {egress: [{ports: [{port: 53}], to: [{namespaceSelector: {}}]}]}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: networking.k8s.io/v1, kind: Ingress, name: main,
          data: {spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: rbac.authorization.k8s.io/v1, kind: Role, name: main,
          data: {rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, name: main,
          data: {roleRef: {kind: ClusterRole, name: view}, subjects: [{kind: Group, name: dev}, {apiGroup: "", kind: ServiceAccount, name: web}]}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: policy/v1, kind: PodDisruptionBudget, name: main,
          data: {spec: {minAvailable: 1, selector: {}}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: main,
          data: {spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: apps/v1, kind: Deployment, name: main,
          data: {spec: {selector: &selector {matchLabels: {app: web}}, template:
            {metadata: {labels: {app: web}}, spec: {serviceAccountName: web, hostNetwork: false,
              volumes: [{name: a, configMap: {name: a}}, {name: b, emptyDir: {sizeLimit: 1024Mi}}, {name: c, hostPath: {path: /c}}],
              containers: [{name: web, image: "web:1", ports: [{containerPort: 80}], resources: {limits: {cpu: 0.1}},
                env: [{name: A, value: ""}, {name: B, valueFrom: {fieldRef: {fieldPath: metadata.name}}}],
                volumeMounts: [{name: a, mountPath: /a, readOnly: false}], readinessProbe: {httpGet: {port: 80}}}]}}}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: apps/v1, kind: DaemonSet, name: main,
          data: {spec: {selector: *selector, template: &small {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "registry:5000/web"}]}}}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: apps/v1, kind: StatefulSet, name: main,
          data: {spec: {selector: *selector, template: *small, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: batch/v1, kind: Job, name: main,
          data: {spec: &job {template: {spec: {restartPolicy: Never, containers: [{name: run, image: "run:1"}]}}}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: batch/v1, kind: CronJob, name: main,
          data: {spec: {schedule: "@daily", jobTemplate: {spec: *job}}}}
      - {list: "[request.name]", namespace: "{{ element }}", apiVersion: example.com/v1, kind: Widget, name: main,
          data: {spec: {parts: [{name: a}], tags: []}}}
