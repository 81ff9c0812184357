// Written by scripts/bundle-schemas from the API that kube-apiserver v1.34.3 publishes. Do not edit.
// That API is Copyright The Kubernetes Authors, under the Apache License, Version 2.0.
package dev.pregen.cluster.schema;

/** Kubernetes' schemas. They are constants because the class cache holds those, while a resource means opening the jar. */
final class SchemaData {
    private SchemaData() {}

    /** The name of the type of an apiVersion and kind, or "". */
    static String typeOf(String apiVersionAndKind) {
        return switch (apiVersionAndKind) {
            case "admissionregistration.k8s.io/v1 MutatingWebhookConfiguration" ->
                "admissionregistration.v1.MutatingWebhookConfiguration";
            case "admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy" ->
                "admissionregistration.v1.ValidatingAdmissionPolicy";
            case "admissionregistration.k8s.io/v1 ValidatingAdmissionPolicyBinding" ->
                "admissionregistration.v1.ValidatingAdmissionPolicyBinding";
            case "admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration" ->
                "admissionregistration.v1.ValidatingWebhookConfiguration";
            case "admissionregistration.k8s.io/v1alpha1 MutatingAdmissionPolicy" ->
                "admissionregistration.v1alpha1.MutatingAdmissionPolicy";
            case "admissionregistration.k8s.io/v1alpha1 MutatingAdmissionPolicyBinding" ->
                "admissionregistration.v1alpha1.MutatingAdmissionPolicyBinding";
            case "admissionregistration.k8s.io/v1beta1 MutatingAdmissionPolicy" ->
                "admissionregistration.v1beta1.MutatingAdmissionPolicy";
            case "admissionregistration.k8s.io/v1beta1 MutatingAdmissionPolicyBinding" ->
                "admissionregistration.v1beta1.MutatingAdmissionPolicyBinding";
            case "apiextensions.k8s.io/v1 CustomResourceDefinition" -> "apiextensions.v1.CustomResourceDefinition";
            case "apiregistration.k8s.io/v1 APIService" -> "apiregistration.v1.APIService";
            case "apps/v1 ControllerRevision" -> "apps.v1.ControllerRevision";
            case "apps/v1 DaemonSet" -> "apps.v1.DaemonSet";
            case "apps/v1 Deployment" -> "apps.v1.Deployment";
            case "apps/v1 ReplicaSet" -> "apps.v1.ReplicaSet";
            case "apps/v1 StatefulSet" -> "apps.v1.StatefulSet";
            case "authentication.k8s.io/v1 SelfSubjectReview" -> "authentication.v1.SelfSubjectReview";
            case "authentication.k8s.io/v1 TokenReview" -> "authentication.v1.TokenReview";
            case "authorization.k8s.io/v1 LocalSubjectAccessReview" -> "authorization.v1.LocalSubjectAccessReview";
            case "authorization.k8s.io/v1 SelfSubjectAccessReview" -> "authorization.v1.SelfSubjectAccessReview";
            case "authorization.k8s.io/v1 SelfSubjectRulesReview" -> "authorization.v1.SelfSubjectRulesReview";
            case "authorization.k8s.io/v1 SubjectAccessReview" -> "authorization.v1.SubjectAccessReview";
            case "autoscaling/v1 HorizontalPodAutoscaler" -> "autoscaling.v1.HorizontalPodAutoscaler";
            case "autoscaling/v2 HorizontalPodAutoscaler" -> "autoscaling.v2.HorizontalPodAutoscaler";
            case "batch/v1 CronJob" -> "batch.v1.CronJob";
            case "batch/v1 Job" -> "batch.v1.Job";
            case "certificates.k8s.io/v1 CertificateSigningRequest" -> "certificates.v1.CertificateSigningRequest";
            case "certificates.k8s.io/v1alpha1 ClusterTrustBundle" -> "certificates.v1alpha1.ClusterTrustBundle";
            case "certificates.k8s.io/v1alpha1 PodCertificateRequest" -> "certificates.v1alpha1.PodCertificateRequest";
            case "certificates.k8s.io/v1beta1 ClusterTrustBundle" -> "certificates.v1beta1.ClusterTrustBundle";
            case "coordination.k8s.io/v1 Lease" -> "coordination.v1.Lease";
            case "coordination.k8s.io/v1alpha2 LeaseCandidate" -> "coordination.v1alpha2.LeaseCandidate";
            case "coordination.k8s.io/v1beta1 LeaseCandidate" -> "coordination.v1beta1.LeaseCandidate";
            case "discovery.k8s.io/v1 EndpointSlice" -> "discovery.v1.EndpointSlice";
            case "events.k8s.io/v1 Event" -> "events.v1.Event";
            case "flowcontrol.apiserver.k8s.io/v1 FlowSchema" -> "flowcontrol.v1.FlowSchema";
            case "flowcontrol.apiserver.k8s.io/v1 PriorityLevelConfiguration" ->
                "flowcontrol.v1.PriorityLevelConfiguration";
            case "internal.apiserver.k8s.io/v1alpha1 StorageVersion" -> "apiserverinternal.v1alpha1.StorageVersion";
            case "networking.k8s.io/v1 IPAddress" -> "networking.v1.IPAddress";
            case "networking.k8s.io/v1 Ingress" -> "networking.v1.Ingress";
            case "networking.k8s.io/v1 IngressClass" -> "networking.v1.IngressClass";
            case "networking.k8s.io/v1 NetworkPolicy" -> "networking.v1.NetworkPolicy";
            case "networking.k8s.io/v1 ServiceCIDR" -> "networking.v1.ServiceCIDR";
            case "networking.k8s.io/v1beta1 IPAddress" -> "networking.v1beta1.IPAddress";
            case "networking.k8s.io/v1beta1 ServiceCIDR" -> "networking.v1beta1.ServiceCIDR";
            case "node.k8s.io/v1 RuntimeClass" -> "node.v1.RuntimeClass";
            case "policy/v1 PodDisruptionBudget" -> "policy.v1.PodDisruptionBudget";
            case "rbac.authorization.k8s.io/v1 ClusterRole" -> "rbac.v1.ClusterRole";
            case "rbac.authorization.k8s.io/v1 ClusterRoleBinding" -> "rbac.v1.ClusterRoleBinding";
            case "rbac.authorization.k8s.io/v1 Role" -> "rbac.v1.Role";
            case "rbac.authorization.k8s.io/v1 RoleBinding" -> "rbac.v1.RoleBinding";
            case "resource.k8s.io/v1 DeviceClass" -> "resource.v1.DeviceClass";
            case "resource.k8s.io/v1 ResourceClaim" -> "resource.v1.ResourceClaim";
            case "resource.k8s.io/v1 ResourceClaimTemplate" -> "resource.v1.ResourceClaimTemplate";
            case "resource.k8s.io/v1 ResourceSlice" -> "resource.v1.ResourceSlice";
            case "resource.k8s.io/v1alpha3 DeviceTaintRule" -> "resource.v1alpha3.DeviceTaintRule";
            case "resource.k8s.io/v1beta1 DeviceClass" -> "resource.v1beta1.DeviceClass";
            case "resource.k8s.io/v1beta1 ResourceClaim" -> "resource.v1beta1.ResourceClaim";
            case "resource.k8s.io/v1beta1 ResourceClaimTemplate" -> "resource.v1beta1.ResourceClaimTemplate";
            case "resource.k8s.io/v1beta1 ResourceSlice" -> "resource.v1beta1.ResourceSlice";
            case "resource.k8s.io/v1beta2 DeviceClass" -> "resource.v1beta2.DeviceClass";
            case "resource.k8s.io/v1beta2 ResourceClaim" -> "resource.v1beta2.ResourceClaim";
            case "resource.k8s.io/v1beta2 ResourceClaimTemplate" -> "resource.v1beta2.ResourceClaimTemplate";
            case "resource.k8s.io/v1beta2 ResourceSlice" -> "resource.v1beta2.ResourceSlice";
            case "scheduling.k8s.io/v1 PriorityClass" -> "scheduling.v1.PriorityClass";
            case "storage.k8s.io/v1 CSIDriver" -> "storage.v1.CSIDriver";
            case "storage.k8s.io/v1 CSINode" -> "storage.v1.CSINode";
            case "storage.k8s.io/v1 CSIStorageCapacity" -> "storage.v1.CSIStorageCapacity";
            case "storage.k8s.io/v1 StorageClass" -> "storage.v1.StorageClass";
            case "storage.k8s.io/v1 VolumeAttachment" -> "storage.v1.VolumeAttachment";
            case "storage.k8s.io/v1 VolumeAttributesClass" -> "storage.v1.VolumeAttributesClass";
            case "storage.k8s.io/v1alpha1 VolumeAttributesClass" -> "storage.v1alpha1.VolumeAttributesClass";
            case "storage.k8s.io/v1beta1 VolumeAttributesClass" -> "storage.v1beta1.VolumeAttributesClass";
            case "storagemigration.k8s.io/v1alpha1 StorageVersionMigration" ->
                "storagemigration.v1alpha1.StorageVersionMigration";
            case "v1 Binding" -> "core.v1.Binding";
            case "v1 ComponentStatus" -> "core.v1.ComponentStatus";
            case "v1 ConfigMap" -> "core.v1.ConfigMap";
            case "v1 Endpoints" -> "core.v1.Endpoints";
            case "v1 Event" -> "core.v1.Event";
            case "v1 LimitRange" -> "core.v1.LimitRange";
            case "v1 Namespace" -> "core.v1.Namespace";
            case "v1 Node" -> "core.v1.Node";
            case "v1 PersistentVolume" -> "core.v1.PersistentVolume";
            case "v1 PersistentVolumeClaim" -> "core.v1.PersistentVolumeClaim";
            case "v1 Pod" -> "core.v1.Pod";
            case "v1 PodTemplate" -> "core.v1.PodTemplate";
            case "v1 ReplicationController" -> "core.v1.ReplicationController";
            case "v1 ResourceQuota" -> "core.v1.ResourceQuota";
            case "v1 Secret" -> "core.v1.Secret";
            case "v1 Service" -> "core.v1.Service";
            case "v1 ServiceAccount" -> "core.v1.ServiceAccount";
            default -> "";
        };
    }

    /** The fields of a type, in the notation that {@link FieldType} reads. */
    static String fieldsOf(String type) {
        return switch (type) {
            case "admissionregistration.v1.AuditAnnotation" ->
                "key:string;required=true valueExpression:string;required=true";
            case "admissionregistration.v1.MatchCondition" ->
                "expression:string;required=true name:string;required=true";
            case "admissionregistration.v1.MatchResources" ->
                "excludeResourceRules:[]admissionregistration.v1.NamedRuleWithOperations;map=atomic matchPolicy:string;enum=Equivalent,Exact namespaceSelector:meta.v1.LabelSelector;map=atomic objectSelector:meta.v1.LabelSelector;map=atomic resourceRules:[]admissionregistration.v1.NamedRuleWithOperations;map=atomic";
            case "admissionregistration.v1.MutatingWebhook" ->
                "admissionReviewVersions:[]string;required=true clientConfig:admissionregistration.v1.WebhookClientConfig;required=true failurePolicy:string;enum=Fail,Ignore matchConditions:[]admissionregistration.v1.MatchCondition;strategy=merge;mergeKey=name;list=map;keys=name matchPolicy:string;enum=Equivalent,Exact name:string;required=true namespaceSelector:meta.v1.LabelSelector;map=atomic objectSelector:meta.v1.LabelSelector;map=atomic reinvocationPolicy:string rules:[]admissionregistration.v1.RuleWithOperations sideEffects:string;required=true;enum=None,NoneOnDryRun,Some,Unknown timeoutSeconds:int32";
            case "admissionregistration.v1.MutatingWebhookConfiguration" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta webhooks:[]admissionregistration.v1.MutatingWebhook;strategy=merge;mergeKey=name;list=map;keys=name";
            case "admissionregistration.v1.NamedRuleWithOperations" ->
                "apiGroups:[]string apiVersions:[]string operations:[]string;enum=*,CONNECT,CREATE,DELETE,UPDATE resourceNames:[]string resources:[]string scope:string";
            case "admissionregistration.v1.ParamKind" -> "apiVersion:string kind:string";
            case "admissionregistration.v1.ParamRef" ->
                "name:string namespace:string parameterNotFoundAction:string selector:meta.v1.LabelSelector;map=atomic";
            case "admissionregistration.v1.RuleWithOperations" ->
                "apiGroups:[]string apiVersions:[]string operations:[]string;enum=*,CONNECT,CREATE,DELETE,UPDATE resources:[]string scope:string";
            case "admissionregistration.v1.ServiceReference" ->
                "name:string;required=true namespace:string;required=true path:string port:int32";
            case "admissionregistration.v1.ValidatingAdmissionPolicy" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:admissionregistration.v1.ValidatingAdmissionPolicySpec status:any";
            case "admissionregistration.v1.ValidatingAdmissionPolicyBinding" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec";
            case "admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec" ->
                "matchResources:admissionregistration.v1.MatchResources;map=atomic paramRef:admissionregistration.v1.ParamRef;map=atomic policyName:string validationActions:[]string;enum=Audit,Deny,Warn;list=set";
            case "admissionregistration.v1.ValidatingAdmissionPolicySpec" ->
                "auditAnnotations:[]admissionregistration.v1.AuditAnnotation failurePolicy:string;enum=Fail,Ignore matchConditions:[]admissionregistration.v1.MatchCondition;strategy=merge;mergeKey=name;list=map;keys=name matchConstraints:admissionregistration.v1.MatchResources;map=atomic paramKind:admissionregistration.v1.ParamKind;map=atomic validations:[]admissionregistration.v1.Validation variables:[]admissionregistration.v1.Variable;strategy=merge;mergeKey=name;list=map;keys=name;map=atomic";
            case "admissionregistration.v1.ValidatingWebhook" ->
                "admissionReviewVersions:[]string;required=true clientConfig:admissionregistration.v1.WebhookClientConfig;required=true failurePolicy:string;enum=Fail,Ignore matchConditions:[]admissionregistration.v1.MatchCondition;strategy=merge;mergeKey=name;list=map;keys=name matchPolicy:string;enum=Equivalent,Exact name:string;required=true namespaceSelector:meta.v1.LabelSelector;map=atomic objectSelector:meta.v1.LabelSelector;map=atomic rules:[]admissionregistration.v1.RuleWithOperations sideEffects:string;required=true;enum=None,NoneOnDryRun,Some,Unknown timeoutSeconds:int32";
            case "admissionregistration.v1.ValidatingWebhookConfiguration" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta webhooks:[]admissionregistration.v1.ValidatingWebhook;strategy=merge;mergeKey=name;list=map;keys=name";
            case "admissionregistration.v1.Validation" ->
                "expression:string;required=true message:string messageExpression:string reason:string";
            case "admissionregistration.v1.Variable" -> "expression:string;required=true name:string;required=true";
            case "admissionregistration.v1.WebhookClientConfig" ->
                "caBundle:bytes service:admissionregistration.v1.ServiceReference url:string";
            case "admissionregistration.v1alpha1.ApplyConfiguration" -> "expression:string";
            case "admissionregistration.v1alpha1.JSONPatch" -> "expression:string";
            case "admissionregistration.v1alpha1.MatchCondition" ->
                "expression:string;required=true name:string;required=true";
            case "admissionregistration.v1alpha1.MatchResources" ->
                "excludeResourceRules:[]admissionregistration.v1alpha1.NamedRuleWithOperations;map=atomic matchPolicy:string;enum=Equivalent,Exact namespaceSelector:meta.v1.LabelSelector;map=atomic objectSelector:meta.v1.LabelSelector;map=atomic resourceRules:[]admissionregistration.v1alpha1.NamedRuleWithOperations;map=atomic";
            case "admissionregistration.v1alpha1.MutatingAdmissionPolicy" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:admissionregistration.v1alpha1.MutatingAdmissionPolicySpec";
            case "admissionregistration.v1alpha1.MutatingAdmissionPolicyBinding" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:admissionregistration.v1alpha1.MutatingAdmissionPolicyBindingSpec";
            case "admissionregistration.v1alpha1.MutatingAdmissionPolicyBindingSpec" ->
                "matchResources:admissionregistration.v1alpha1.MatchResources;map=atomic paramRef:admissionregistration.v1alpha1.ParamRef;map=atomic policyName:string";
            case "admissionregistration.v1alpha1.MutatingAdmissionPolicySpec" ->
                "failurePolicy:string;enum=Fail,Ignore matchConditions:[]admissionregistration.v1alpha1.MatchCondition;strategy=merge;mergeKey=name;list=map;keys=name matchConstraints:admissionregistration.v1alpha1.MatchResources;map=atomic mutations:[]admissionregistration.v1alpha1.Mutation paramKind:admissionregistration.v1alpha1.ParamKind;map=atomic reinvocationPolicy:string variables:[]admissionregistration.v1alpha1.Variable";
            case "admissionregistration.v1alpha1.Mutation" ->
                "applyConfiguration:admissionregistration.v1alpha1.ApplyConfiguration jsonPatch:admissionregistration.v1alpha1.JSONPatch patchType:string;required=true;enum=ApplyConfiguration,JSONPatch";
            case "admissionregistration.v1alpha1.NamedRuleWithOperations" ->
                "apiGroups:[]string apiVersions:[]string operations:[]string;enum=*,CONNECT,CREATE,DELETE,UPDATE resourceNames:[]string resources:[]string scope:string";
            case "admissionregistration.v1alpha1.ParamKind" -> "apiVersion:string kind:string";
            case "admissionregistration.v1alpha1.ParamRef" ->
                "name:string namespace:string parameterNotFoundAction:string;enum=Allow,Deny selector:meta.v1.LabelSelector;map=atomic";
            case "admissionregistration.v1alpha1.Variable" ->
                "expression:string;required=true name:string;required=true";
            case "admissionregistration.v1beta1.ApplyConfiguration" -> "expression:string";
            case "admissionregistration.v1beta1.JSONPatch" -> "expression:string";
            case "admissionregistration.v1beta1.MatchCondition" ->
                "expression:string;required=true name:string;required=true";
            case "admissionregistration.v1beta1.MatchResources" ->
                "excludeResourceRules:[]admissionregistration.v1beta1.NamedRuleWithOperations;map=atomic matchPolicy:string namespaceSelector:meta.v1.LabelSelector;map=atomic objectSelector:meta.v1.LabelSelector;map=atomic resourceRules:[]admissionregistration.v1beta1.NamedRuleWithOperations;map=atomic";
            case "admissionregistration.v1beta1.MutatingAdmissionPolicy" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:admissionregistration.v1beta1.MutatingAdmissionPolicySpec";
            case "admissionregistration.v1beta1.MutatingAdmissionPolicyBinding" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:admissionregistration.v1beta1.MutatingAdmissionPolicyBindingSpec";
            case "admissionregistration.v1beta1.MutatingAdmissionPolicyBindingSpec" ->
                "matchResources:admissionregistration.v1beta1.MatchResources;map=atomic paramRef:admissionregistration.v1beta1.ParamRef;map=atomic policyName:string";
            case "admissionregistration.v1beta1.MutatingAdmissionPolicySpec" ->
                "failurePolicy:string matchConditions:[]admissionregistration.v1beta1.MatchCondition;strategy=merge;mergeKey=name;list=map;keys=name matchConstraints:admissionregistration.v1beta1.MatchResources;map=atomic mutations:[]admissionregistration.v1beta1.Mutation paramKind:admissionregistration.v1beta1.ParamKind;map=atomic reinvocationPolicy:string variables:[]admissionregistration.v1beta1.Variable;map=atomic";
            case "admissionregistration.v1beta1.Mutation" ->
                "applyConfiguration:admissionregistration.v1beta1.ApplyConfiguration jsonPatch:admissionregistration.v1beta1.JSONPatch patchType:string;required=true;enum=ApplyConfiguration,JSONPatch";
            case "admissionregistration.v1beta1.NamedRuleWithOperations" ->
                "apiGroups:[]string apiVersions:[]string operations:[]string;enum=*,CONNECT,CREATE,DELETE,UPDATE resourceNames:[]string resources:[]string scope:string";
            case "admissionregistration.v1beta1.ParamKind" -> "apiVersion:string kind:string";
            case "admissionregistration.v1beta1.ParamRef" ->
                "name:string namespace:string parameterNotFoundAction:string selector:meta.v1.LabelSelector;map=atomic";
            case "admissionregistration.v1beta1.Variable" ->
                "expression:string;required=true name:string;required=true";
            case "apiextensions.v1.CustomResourceColumnDefinition" ->
                "description:string format:string jsonPath:string;required=true name:string;required=true priority:int32 type:string;required=true";
            case "apiextensions.v1.CustomResourceConversion" ->
                "strategy:string;required=true webhook:apiextensions.v1.WebhookConversion";
            case "apiextensions.v1.CustomResourceDefinition" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:apiextensions.v1.CustomResourceDefinitionSpec;required=true status:any";
            case "apiextensions.v1.CustomResourceDefinitionNames" ->
                "categories:[]string kind:string;required=true listKind:string plural:string;required=true shortNames:[]string singular:string";
            case "apiextensions.v1.CustomResourceDefinitionSpec" ->
                "conversion:apiextensions.v1.CustomResourceConversion group:string;required=true names:apiextensions.v1.CustomResourceDefinitionNames;required=true preserveUnknownFields:boolean scope:string;required=true versions:[]apiextensions.v1.CustomResourceDefinitionVersion;required=true";
            case "apiextensions.v1.CustomResourceDefinitionVersion" ->
                "additionalPrinterColumns:[]apiextensions.v1.CustomResourceColumnDefinition deprecated:boolean deprecationWarning:string name:string;required=true schema:apiextensions.v1.CustomResourceValidation selectableFields:[]apiextensions.v1.SelectableField served:boolean;required=true storage:boolean;required=true subresources:apiextensions.v1.CustomResourceSubresources";
            case "apiextensions.v1.CustomResourceSubresourceScale" ->
                "labelSelectorPath:string specReplicasPath:string;required=true statusReplicasPath:string;required=true";
            case "apiextensions.v1.CustomResourceSubresources" ->
                "scale:apiextensions.v1.CustomResourceSubresourceScale status:any";
            case "apiextensions.v1.CustomResourceValidation" -> "openAPIV3Schema:apiextensions.v1.JSONSchemaProps";
            case "apiextensions.v1.ExternalDocumentation" -> "description:string url:string";
            case "apiextensions.v1.JSONSchemaProps" ->
                "$ref:string $schema:string additionalItems:any additionalProperties:any allOf:[]apiextensions.v1.JSONSchemaProps anyOf:[]apiextensions.v1.JSONSchemaProps default:any definitions:{}apiextensions.v1.JSONSchemaProps dependencies:{}any description:string enum:[]any example:any exclusiveMaximum:boolean exclusiveMinimum:boolean externalDocs:apiextensions.v1.ExternalDocumentation format:string id:string items:any maxItems:int64 maxLength:int64 maxProperties:int64 maximum:number minItems:int64 minLength:int64 minProperties:int64 minimum:number multipleOf:number not:apiextensions.v1.JSONSchemaProps nullable:boolean oneOf:[]apiextensions.v1.JSONSchemaProps pattern:string patternProperties:{}apiextensions.v1.JSONSchemaProps properties:{}apiextensions.v1.JSONSchemaProps required:[]string title:string type:string uniqueItems:boolean x-kubernetes-embedded-resource:boolean x-kubernetes-int-or-string:boolean x-kubernetes-list-map-keys:[]string x-kubernetes-list-type:string x-kubernetes-map-type:string x-kubernetes-preserve-unknown-fields:boolean x-kubernetes-validations:[]apiextensions.v1.ValidationRule;strategy=merge;mergeKey=rule;list=map;keys=rule";
            case "apiextensions.v1.SelectableField" -> "jsonPath:string;required=true";
            case "apiextensions.v1.ServiceReference" ->
                "name:string;required=true namespace:string;required=true path:string port:int32";
            case "apiextensions.v1.ValidationRule" ->
                "fieldPath:string message:string messageExpression:string optionalOldSelf:boolean reason:string;enum=FieldValueDuplicate,FieldValueForbidden,FieldValueInvalid,FieldValueRequired rule:string;required=true";
            case "apiextensions.v1.WebhookClientConfig" ->
                "caBundle:bytes service:apiextensions.v1.ServiceReference url:string";
            case "apiextensions.v1.WebhookConversion" ->
                "clientConfig:apiextensions.v1.WebhookClientConfig conversionReviewVersions:[]string;required=true";
            case "apiregistration.v1.APIService" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:apiregistration.v1.APIServiceSpec status:any";
            case "apiregistration.v1.APIServiceSpec" ->
                "caBundle:bytes group:string groupPriorityMinimum:int32;required=true insecureSkipTLSVerify:boolean service:apiregistration.v1.ServiceReference version:string versionPriority:int32;required=true";
            case "apiregistration.v1.ServiceReference" -> "name:string namespace:string port:int32";
            case "apiserverinternal.v1alpha1.StorageVersion" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:any;required=true status:any";
            case "apps.v1.ControllerRevision" ->
                "apiVersion:string data:any kind:string metadata:meta.v1.ObjectMeta revision:int64;required=true";
            case "apps.v1.DaemonSet" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:apps.v1.DaemonSetSpec status:any";
            case "apps.v1.DaemonSetSpec" ->
                "minReadySeconds:int32 revisionHistoryLimit:int32 selector:meta.v1.LabelSelector;required=true;map=atomic template:core.v1.PodTemplateSpec;required=true updateStrategy:apps.v1.DaemonSetUpdateStrategy";
            case "apps.v1.DaemonSetUpdateStrategy" ->
                "rollingUpdate:apps.v1.RollingUpdateDaemonSet type:string;enum=OnDelete,RollingUpdate";
            case "apps.v1.Deployment" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:apps.v1.DeploymentSpec status:any";
            case "apps.v1.DeploymentSpec" ->
                "minReadySeconds:int32 paused:boolean progressDeadlineSeconds:int32 replicas:int32 revisionHistoryLimit:int32 selector:meta.v1.LabelSelector;required=true;map=atomic strategy:apps.v1.DeploymentStrategy;strategy=retainKeys template:core.v1.PodTemplateSpec;required=true";
            case "apps.v1.DeploymentStrategy" ->
                "rollingUpdate:apps.v1.RollingUpdateDeployment type:string;enum=Recreate,RollingUpdate";
            case "apps.v1.ReplicaSet" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:apps.v1.ReplicaSetSpec status:any";
            case "apps.v1.ReplicaSetSpec" ->
                "minReadySeconds:int32 replicas:int32 selector:meta.v1.LabelSelector;required=true;map=atomic template:core.v1.PodTemplateSpec";
            case "apps.v1.RollingUpdateDaemonSet" -> "maxSurge:intOrString maxUnavailable:intOrString";
            case "apps.v1.RollingUpdateDeployment" -> "maxSurge:intOrString maxUnavailable:intOrString";
            case "apps.v1.RollingUpdateStatefulSetStrategy" -> "maxUnavailable:intOrString partition:int32";
            case "apps.v1.StatefulSet" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:apps.v1.StatefulSetSpec status:any";
            case "apps.v1.StatefulSetOrdinals" -> "start:int32";
            case "apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy" -> "whenDeleted:string whenScaled:string";
            case "apps.v1.StatefulSetSpec" ->
                "minReadySeconds:int32 ordinals:apps.v1.StatefulSetOrdinals persistentVolumeClaimRetentionPolicy:apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy podManagementPolicy:string;enum=OrderedReady,Parallel replicas:int32 revisionHistoryLimit:int32 selector:meta.v1.LabelSelector;required=true;map=atomic serviceName:string template:core.v1.PodTemplateSpec;required=true updateStrategy:apps.v1.StatefulSetUpdateStrategy volumeClaimTemplates:[]core.v1.PersistentVolumeClaim";
            case "apps.v1.StatefulSetUpdateStrategy" ->
                "rollingUpdate:apps.v1.RollingUpdateStatefulSetStrategy type:string;enum=OnDelete,RollingUpdate";
            case "authentication.v1.SelfSubjectReview" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta status:any";
            case "authentication.v1.TokenReview" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:authentication.v1.TokenReviewSpec;required=true status:any";
            case "authentication.v1.TokenReviewSpec" -> "audiences:[]string token:string";
            case "authorization.v1.FieldSelectorAttributes" ->
                "rawSelector:string requirements:[]meta.v1.FieldSelectorRequirement";
            case "authorization.v1.LabelSelectorAttributes" ->
                "rawSelector:string requirements:[]meta.v1.LabelSelectorRequirement";
            case "authorization.v1.LocalSubjectAccessReview" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:authorization.v1.SubjectAccessReviewSpec;required=true status:any";
            case "authorization.v1.NonResourceAttributes" -> "path:string verb:string";
            case "authorization.v1.ResourceAttributes" ->
                "fieldSelector:authorization.v1.FieldSelectorAttributes group:string labelSelector:authorization.v1.LabelSelectorAttributes name:string namespace:string resource:string subresource:string verb:string version:string";
            case "authorization.v1.SelfSubjectAccessReview" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:authorization.v1.SelfSubjectAccessReviewSpec;required=true status:any";
            case "authorization.v1.SelfSubjectAccessReviewSpec" ->
                "nonResourceAttributes:authorization.v1.NonResourceAttributes resourceAttributes:authorization.v1.ResourceAttributes";
            case "authorization.v1.SelfSubjectRulesReview" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:authorization.v1.SelfSubjectRulesReviewSpec;required=true status:any";
            case "authorization.v1.SelfSubjectRulesReviewSpec" -> "namespace:string";
            case "authorization.v1.SubjectAccessReview" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:authorization.v1.SubjectAccessReviewSpec;required=true status:any";
            case "authorization.v1.SubjectAccessReviewSpec" ->
                "extra:{}[]string groups:[]string nonResourceAttributes:authorization.v1.NonResourceAttributes resourceAttributes:authorization.v1.ResourceAttributes uid:string user:string";
            case "autoscaling.v1.CrossVersionObjectReference" ->
                "apiVersion:string kind:string;required=true name:string;required=true";
            case "autoscaling.v1.HorizontalPodAutoscaler" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:autoscaling.v1.HorizontalPodAutoscalerSpec status:any";
            case "autoscaling.v1.HorizontalPodAutoscalerSpec" ->
                "maxReplicas:int32;required=true minReplicas:int32 scaleTargetRef:autoscaling.v1.CrossVersionObjectReference;required=true;map=atomic targetCPUUtilizationPercentage:int32";
            case "autoscaling.v2.ContainerResourceMetricSource" ->
                "container:string;required=true name:string;required=true target:autoscaling.v2.MetricTarget;required=true";
            case "autoscaling.v2.CrossVersionObjectReference" ->
                "apiVersion:string kind:string;required=true name:string;required=true";
            case "autoscaling.v2.ExternalMetricSource" ->
                "metric:autoscaling.v2.MetricIdentifier;required=true target:autoscaling.v2.MetricTarget;required=true";
            case "autoscaling.v2.HPAScalingPolicy" ->
                "periodSeconds:int32;required=true type:string;required=true value:int32;required=true";
            case "autoscaling.v2.HPAScalingRules" ->
                "policies:[]autoscaling.v2.HPAScalingPolicy selectPolicy:string stabilizationWindowSeconds:int32 tolerance:quantity";
            case "autoscaling.v2.HorizontalPodAutoscaler" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:autoscaling.v2.HorizontalPodAutoscalerSpec status:any";
            case "autoscaling.v2.HorizontalPodAutoscalerBehavior" ->
                "scaleDown:autoscaling.v2.HPAScalingRules scaleUp:autoscaling.v2.HPAScalingRules";
            case "autoscaling.v2.HorizontalPodAutoscalerSpec" ->
                "behavior:autoscaling.v2.HorizontalPodAutoscalerBehavior maxReplicas:int32;required=true metrics:[]autoscaling.v2.MetricSpec minReplicas:int32 scaleTargetRef:autoscaling.v2.CrossVersionObjectReference;required=true";
            case "autoscaling.v2.MetricIdentifier" ->
                "name:string;required=true selector:meta.v1.LabelSelector;map=atomic";
            case "autoscaling.v2.MetricSpec" ->
                "containerResource:autoscaling.v2.ContainerResourceMetricSource external:autoscaling.v2.ExternalMetricSource object:autoscaling.v2.ObjectMetricSource pods:autoscaling.v2.PodsMetricSource resource:autoscaling.v2.ResourceMetricSource type:string;required=true";
            case "autoscaling.v2.MetricTarget" ->
                "averageUtilization:int32 averageValue:quantity type:string;required=true value:quantity";
            case "autoscaling.v2.ObjectMetricSource" ->
                "describedObject:autoscaling.v2.CrossVersionObjectReference;required=true metric:autoscaling.v2.MetricIdentifier;required=true target:autoscaling.v2.MetricTarget;required=true";
            case "autoscaling.v2.PodsMetricSource" ->
                "metric:autoscaling.v2.MetricIdentifier;required=true target:autoscaling.v2.MetricTarget;required=true";
            case "autoscaling.v2.ResourceMetricSource" ->
                "name:string;required=true target:autoscaling.v2.MetricTarget;required=true";
            case "batch.v1.CronJob" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:batch.v1.CronJobSpec status:any";
            case "batch.v1.CronJobSpec" ->
                "concurrencyPolicy:string;enum=Allow,Forbid,Replace failedJobsHistoryLimit:int32 jobTemplate:batch.v1.JobTemplateSpec;required=true schedule:string;required=true startingDeadlineSeconds:int64 successfulJobsHistoryLimit:int32 suspend:boolean timeZone:string";
            case "batch.v1.Job" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:batch.v1.JobSpec status:any";
            case "batch.v1.JobSpec" ->
                "activeDeadlineSeconds:int64 backoffLimit:int32 backoffLimitPerIndex:int32 completionMode:string;enum=Indexed,NonIndexed completions:int32 managedBy:string manualSelector:boolean maxFailedIndexes:int32 parallelism:int32 podFailurePolicy:batch.v1.PodFailurePolicy podReplacementPolicy:string;enum=Failed,TerminatingOrFailed selector:meta.v1.LabelSelector;map=atomic successPolicy:batch.v1.SuccessPolicy suspend:boolean template:core.v1.PodTemplateSpec;required=true ttlSecondsAfterFinished:int32";
            case "batch.v1.JobTemplateSpec" -> "metadata:meta.v1.ObjectMeta spec:batch.v1.JobSpec";
            case "batch.v1.PodFailurePolicy" -> "rules:[]batch.v1.PodFailurePolicyRule;required=true";
            case "batch.v1.PodFailurePolicyOnExitCodesRequirement" ->
                "containerName:string operator:string;required=true;enum=In,NotIn values:[]int32;required=true;list=set";
            case "batch.v1.PodFailurePolicyOnPodConditionsPattern" ->
                "status:string;required=true type:string;required=true";
            case "batch.v1.PodFailurePolicyRule" ->
                "action:string;required=true;enum=Count,FailIndex,FailJob,Ignore onExitCodes:batch.v1.PodFailurePolicyOnExitCodesRequirement onPodConditions:[]batch.v1.PodFailurePolicyOnPodConditionsPattern";
            case "batch.v1.SuccessPolicy" -> "rules:[]batch.v1.SuccessPolicyRule;required=true";
            case "batch.v1.SuccessPolicyRule" -> "succeededCount:int32 succeededIndexes:string";
            case "certificates.v1.CertificateSigningRequest" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:certificates.v1.CertificateSigningRequestSpec;required=true status:any";
            case "certificates.v1.CertificateSigningRequestSpec" ->
                "expirationSeconds:int32 extra:{}[]string groups:[]string request:bytes;required=true signerName:string;required=true uid:string usages:[]string;enum=any,cert+sign,client+auth,code+signing,content+commitment,crl+sign,data+encipherment,decipher+only,digital+signature,email+protection,encipher+only,ipsec+end+system,ipsec+tunnel,ipsec+user,key+agreement,key+encipherment,microsoft+sgc,netscape+sgc,ocsp+signing,s/mime,server+auth,signing,timestamping username:string";
            case "certificates.v1alpha1.ClusterTrustBundle" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:certificates.v1alpha1.ClusterTrustBundleSpec;required=true";
            case "certificates.v1alpha1.ClusterTrustBundleSpec" -> "signerName:string trustBundle:string;required=true";
            case "certificates.v1alpha1.PodCertificateRequest" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:certificates.v1alpha1.PodCertificateRequestSpec;required=true status:any";
            case "certificates.v1alpha1.PodCertificateRequestSpec" ->
                "maxExpirationSeconds:int32 nodeName:string;required=true nodeUID:string;required=true pkixPublicKey:bytes;required=true podName:string;required=true podUID:string;required=true proofOfPossession:bytes;required=true serviceAccountName:string;required=true serviceAccountUID:string;required=true signerName:string;required=true";
            case "certificates.v1beta1.ClusterTrustBundle" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:certificates.v1beta1.ClusterTrustBundleSpec;required=true";
            case "certificates.v1beta1.ClusterTrustBundleSpec" -> "signerName:string trustBundle:string;required=true";
            case "coordination.v1.Lease" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:coordination.v1.LeaseSpec";
            case "coordination.v1.LeaseSpec" ->
                "acquireTime:time holderIdentity:string leaseDurationSeconds:int32 leaseTransitions:int32 preferredHolder:string renewTime:time strategy:string";
            case "coordination.v1alpha2.LeaseCandidate" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:coordination.v1alpha2.LeaseCandidateSpec";
            case "coordination.v1alpha2.LeaseCandidateSpec" ->
                "binaryVersion:string;required=true emulationVersion:string leaseName:string;required=true pingTime:time renewTime:time strategy:string;required=true";
            case "coordination.v1beta1.LeaseCandidate" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:coordination.v1beta1.LeaseCandidateSpec";
            case "coordination.v1beta1.LeaseCandidateSpec" ->
                "binaryVersion:string;required=true emulationVersion:string leaseName:string;required=true pingTime:time renewTime:time strategy:string;required=true";
            case "core.v1.AWSElasticBlockStoreVolumeSource" ->
                "fsType:string partition:int32 readOnly:boolean volumeID:string;required=true";
            case "core.v1.Affinity" ->
                "nodeAffinity:core.v1.NodeAffinity podAffinity:core.v1.PodAffinity podAntiAffinity:core.v1.PodAntiAffinity";
            case "core.v1.AppArmorProfile" ->
                "localhostProfile:string type:string;required=true;enum=Localhost,RuntimeDefault,Unconfined";
            case "core.v1.AzureDiskVolumeSource" ->
                "cachingMode:string;enum=None,ReadOnly,ReadWrite;default=ReadWrite diskName:string;required=true diskURI:string;required=true fsType:string;default=ext4 kind:string;enum=Dedicated,Managed,Shared;default=Shared readOnly:boolean";
            case "core.v1.AzureFilePersistentVolumeSource" ->
                "readOnly:boolean secretName:string;required=true secretNamespace:string shareName:string;required=true";
            case "core.v1.AzureFileVolumeSource" ->
                "readOnly:boolean secretName:string;required=true shareName:string;required=true";
            case "core.v1.Binding" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta target:core.v1.ObjectReference;required=true;map=atomic";
            case "core.v1.CSIPersistentVolumeSource" ->
                "controllerExpandSecretRef:core.v1.SecretReference;map=atomic controllerPublishSecretRef:core.v1.SecretReference;map=atomic driver:string;required=true fsType:string nodeExpandSecretRef:core.v1.SecretReference;map=atomic nodePublishSecretRef:core.v1.SecretReference;map=atomic nodeStageSecretRef:core.v1.SecretReference;map=atomic readOnly:boolean volumeAttributes:{}string volumeHandle:string;required=true";
            case "core.v1.CSIVolumeSource" ->
                "driver:string;required=true fsType:string nodePublishSecretRef:core.v1.LocalObjectReference;map=atomic readOnly:boolean volumeAttributes:{}string";
            case "core.v1.Capabilities" -> "add:[]string drop:[]string";
            case "core.v1.CephFSPersistentVolumeSource" ->
                "monitors:[]string;required=true path:string readOnly:boolean secretFile:string secretRef:core.v1.SecretReference;map=atomic user:string";
            case "core.v1.CephFSVolumeSource" ->
                "monitors:[]string;required=true path:string readOnly:boolean secretFile:string secretRef:core.v1.LocalObjectReference;map=atomic user:string";
            case "core.v1.CinderPersistentVolumeSource" ->
                "fsType:string readOnly:boolean secretRef:core.v1.SecretReference;map=atomic volumeID:string;required=true";
            case "core.v1.CinderVolumeSource" ->
                "fsType:string readOnly:boolean secretRef:core.v1.LocalObjectReference;map=atomic volumeID:string;required=true";
            case "core.v1.ClientIPConfig" -> "timeoutSeconds:int32";
            case "core.v1.ClusterTrustBundleProjection" ->
                "labelSelector:meta.v1.LabelSelector;map=atomic name:string optional:boolean path:string;required=true signerName:string";
            case "core.v1.ComponentCondition" ->
                "error:string message:string status:string;required=true type:string;required=true";
            case "core.v1.ComponentStatus" ->
                "apiVersion:string conditions:[]core.v1.ComponentCondition;strategy=merge;mergeKey=type;list=map;keys=type kind:string metadata:meta.v1.ObjectMeta";
            case "core.v1.ConfigMap" ->
                "apiVersion:string binaryData:{}bytes data:{}string immutable:boolean kind:string metadata:meta.v1.ObjectMeta";
            case "core.v1.ConfigMapEnvSource" -> "name:string optional:boolean";
            case "core.v1.ConfigMapKeySelector" -> "key:string;required=true name:string optional:boolean";
            case "core.v1.ConfigMapNodeConfigSource" ->
                "kubeletConfigKey:string;required=true name:string;required=true namespace:string;required=true resourceVersion:string uid:string";
            case "core.v1.ConfigMapProjection" -> "items:[]core.v1.KeyToPath name:string optional:boolean";
            case "core.v1.ConfigMapVolumeSource" ->
                "defaultMode:int32 items:[]core.v1.KeyToPath name:string optional:boolean";
            case "core.v1.Container" ->
                "args:[]string command:[]string env:[]core.v1.EnvVar;strategy=merge;mergeKey=name;list=map;keys=name envFrom:[]core.v1.EnvFromSource image:string imagePullPolicy:string;enum=Always,IfNotPresent,Never lifecycle:core.v1.Lifecycle livenessProbe:core.v1.Probe name:string;required=true ports:[]core.v1.ContainerPort;strategy=merge;mergeKey=containerPort;list=map;keys=containerPort,protocol readinessProbe:core.v1.Probe resizePolicy:[]core.v1.ContainerResizePolicy resources:core.v1.ResourceRequirements restartPolicy:string restartPolicyRules:[]core.v1.ContainerRestartRule securityContext:core.v1.SecurityContext startupProbe:core.v1.Probe stdin:boolean stdinOnce:boolean terminationMessagePath:string terminationMessagePolicy:string;enum=FallbackToLogsOnError,File tty:boolean volumeDevices:[]core.v1.VolumeDevice;strategy=merge;mergeKey=devicePath;list=map;keys=devicePath volumeMounts:[]core.v1.VolumeMount;strategy=merge;mergeKey=mountPath;list=map;keys=mountPath workingDir:string";
            case "core.v1.ContainerPort" ->
                "containerPort:int32;required=true hostIP:string hostPort:int32 name:string protocol:string;enum=SCTP,TCP,UDP;default=TCP";
            case "core.v1.ContainerResizePolicy" ->
                "resourceName:string;required=true restartPolicy:string;required=true";
            case "core.v1.ContainerRestartRule" ->
                "action:string;required=true exitCodes:core.v1.ContainerRestartRuleOnExitCodes";
            case "core.v1.ContainerRestartRuleOnExitCodes" -> "operator:string;required=true values:[]int32;list=set";
            case "core.v1.DownwardAPIProjection" -> "items:[]core.v1.DownwardAPIVolumeFile";
            case "core.v1.DownwardAPIVolumeFile" ->
                "fieldRef:core.v1.ObjectFieldSelector;map=atomic mode:int32 path:string;required=true resourceFieldRef:core.v1.ResourceFieldSelector;map=atomic";
            case "core.v1.DownwardAPIVolumeSource" -> "defaultMode:int32 items:[]core.v1.DownwardAPIVolumeFile";
            case "core.v1.EmptyDirVolumeSource" -> "medium:string sizeLimit:quantity";
            case "core.v1.EndpointAddress" ->
                "hostname:string ip:string;required=true nodeName:string targetRef:core.v1.ObjectReference;map=atomic";
            case "core.v1.EndpointPort" ->
                "appProtocol:string name:string port:int32;required=true protocol:string;enum=SCTP,TCP,UDP";
            case "core.v1.EndpointSubset" ->
                "addresses:[]core.v1.EndpointAddress;map=atomic notReadyAddresses:[]core.v1.EndpointAddress;map=atomic ports:[]core.v1.EndpointPort;map=atomic";
            case "core.v1.Endpoints" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta subsets:[]core.v1.EndpointSubset";
            case "core.v1.EnvFromSource" ->
                "configMapRef:core.v1.ConfigMapEnvSource prefix:string secretRef:core.v1.SecretEnvSource";
            case "core.v1.EnvVar" -> "name:string;required=true value:string valueFrom:core.v1.EnvVarSource";
            case "core.v1.EnvVarSource" ->
                "configMapKeyRef:core.v1.ConfigMapKeySelector;map=atomic fieldRef:core.v1.ObjectFieldSelector;map=atomic fileKeyRef:core.v1.FileKeySelector;map=atomic resourceFieldRef:core.v1.ResourceFieldSelector;map=atomic secretKeyRef:core.v1.SecretKeySelector;map=atomic";
            case "core.v1.EphemeralContainer" ->
                "args:[]string command:[]string env:[]core.v1.EnvVar;strategy=merge;mergeKey=name;list=map;keys=name envFrom:[]core.v1.EnvFromSource image:string imagePullPolicy:string;enum=Always,IfNotPresent,Never lifecycle:core.v1.Lifecycle livenessProbe:core.v1.Probe name:string;required=true ports:[]core.v1.ContainerPort;strategy=merge;mergeKey=containerPort;list=map;keys=containerPort,protocol readinessProbe:core.v1.Probe resizePolicy:[]core.v1.ContainerResizePolicy resources:core.v1.ResourceRequirements restartPolicy:string restartPolicyRules:[]core.v1.ContainerRestartRule securityContext:core.v1.SecurityContext startupProbe:core.v1.Probe stdin:boolean stdinOnce:boolean targetContainerName:string terminationMessagePath:string terminationMessagePolicy:string;enum=FallbackToLogsOnError,File tty:boolean volumeDevices:[]core.v1.VolumeDevice;strategy=merge;mergeKey=devicePath;list=map;keys=devicePath volumeMounts:[]core.v1.VolumeMount;strategy=merge;mergeKey=mountPath;list=map;keys=mountPath workingDir:string";
            case "core.v1.EphemeralVolumeSource" -> "volumeClaimTemplate:core.v1.PersistentVolumeClaimTemplate";
            case "core.v1.Event" ->
                "action:string apiVersion:string count:int32 eventTime:time firstTimestamp:time involvedObject:core.v1.ObjectReference;required=true;map=atomic kind:string lastTimestamp:time message:string metadata:meta.v1.ObjectMeta;required=true reason:string related:core.v1.ObjectReference;map=atomic reportingComponent:string reportingInstance:string series:core.v1.EventSeries source:core.v1.EventSource type:string";
            case "core.v1.EventSeries" -> "count:int32 lastObservedTime:time";
            case "core.v1.EventSource" -> "component:string host:string";
            case "core.v1.ExecAction" -> "command:[]string";
            case "core.v1.FCVolumeSource" ->
                "fsType:string lun:int32 readOnly:boolean targetWWNs:[]string wwids:[]string";
            case "core.v1.FileKeySelector" ->
                "key:string;required=true optional:boolean path:string;required=true volumeName:string;required=true";
            case "core.v1.FlexPersistentVolumeSource" ->
                "driver:string;required=true fsType:string options:{}string readOnly:boolean secretRef:core.v1.SecretReference;map=atomic";
            case "core.v1.FlexVolumeSource" ->
                "driver:string;required=true fsType:string options:{}string readOnly:boolean secretRef:core.v1.LocalObjectReference;map=atomic";
            case "core.v1.FlockerVolumeSource" -> "datasetName:string datasetUUID:string";
            case "core.v1.GCEPersistentDiskVolumeSource" ->
                "fsType:string partition:int32 pdName:string;required=true readOnly:boolean";
            case "core.v1.GRPCAction" -> "port:int32;required=true service:string";
            case "core.v1.GitRepoVolumeSource" -> "directory:string repository:string;required=true revision:string";
            case "core.v1.GlusterfsPersistentVolumeSource" ->
                "endpoints:string;required=true endpointsNamespace:string path:string;required=true readOnly:boolean";
            case "core.v1.GlusterfsVolumeSource" ->
                "endpoints:string;required=true path:string;required=true readOnly:boolean";
            case "core.v1.HTTPGetAction" ->
                "host:string httpHeaders:[]core.v1.HTTPHeader path:string port:intOrString;required=true scheme:string;enum=HTTP,HTTPS";
            case "core.v1.HTTPHeader" -> "name:string;required=true value:string;required=true";
            case "core.v1.HostAlias" -> "hostnames:[]string ip:string;required=true";
            case "core.v1.HostPathVolumeSource" ->
                "path:string;required=true type:string;enum=BlockDevice,CharDevice,Directory,DirectoryOrCreate,File,FileOrCreate,Socket";
            case "core.v1.ISCSIPersistentVolumeSource" ->
                "chapAuthDiscovery:boolean chapAuthSession:boolean fsType:string initiatorName:string iqn:string;required=true iscsiInterface:string;default=default lun:int32;required=true portals:[]string readOnly:boolean secretRef:core.v1.SecretReference;map=atomic targetPortal:string;required=true";
            case "core.v1.ISCSIVolumeSource" ->
                "chapAuthDiscovery:boolean chapAuthSession:boolean fsType:string initiatorName:string iqn:string;required=true iscsiInterface:string;default=default lun:int32;required=true portals:[]string readOnly:boolean secretRef:core.v1.LocalObjectReference;map=atomic targetPortal:string;required=true";
            case "core.v1.ImageVolumeSource" -> "pullPolicy:string;enum=Always,IfNotPresent,Never reference:string";
            case "core.v1.KeyToPath" -> "key:string;required=true mode:int32 path:string;required=true";
            case "core.v1.Lifecycle" ->
                "postStart:core.v1.LifecycleHandler preStop:core.v1.LifecycleHandler stopSignal:string;enum=SIGABRT,SIGALRM,SIGBUS,SIGCHLD,SIGCLD,SIGCONT,SIGFPE,SIGHUP,SIGILL,SIGINT,SIGIO,SIGIOT,SIGKILL,SIGPIPE,SIGPOLL,SIGPROF,SIGPWR,SIGQUIT,SIGRTMAX,SIGRTMAX-1,SIGRTMAX-10,SIGRTMAX-11,SIGRTMAX-12,SIGRTMAX-13,SIGRTMAX-14,SIGRTMAX-2,SIGRTMAX-3,SIGRTMAX-4,SIGRTMAX-5,SIGRTMAX-6,SIGRTMAX-7,SIGRTMAX-8,SIGRTMAX-9,SIGRTMIN,SIGRTMIN+1,SIGRTMIN+10,SIGRTMIN+11,SIGRTMIN+12,SIGRTMIN+13,SIGRTMIN+14,SIGRTMIN+15,SIGRTMIN+2,SIGRTMIN+3,SIGRTMIN+4,SIGRTMIN+5,SIGRTMIN+6,SIGRTMIN+7,SIGRTMIN+8,SIGRTMIN+9,SIGSEGV,SIGSTKFLT,SIGSTOP,SIGSYS,SIGTERM,SIGTRAP,SIGTSTP,SIGTTIN,SIGTTOU,SIGURG,SIGUSR1,SIGUSR2,SIGVTALRM,SIGWINCH,SIGXCPU,SIGXFSZ";
            case "core.v1.LifecycleHandler" ->
                "exec:core.v1.ExecAction httpGet:core.v1.HTTPGetAction sleep:core.v1.SleepAction tcpSocket:core.v1.TCPSocketAction";
            case "core.v1.LimitRange" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:core.v1.LimitRangeSpec";
            case "core.v1.LimitRangeItem" ->
                "default:{}quantity defaultRequest:{}quantity max:{}quantity maxLimitRequestRatio:{}quantity min:{}quantity type:string;required=true";
            case "core.v1.LimitRangeSpec" -> "limits:[]core.v1.LimitRangeItem;required=true";
            case "core.v1.LocalObjectReference" -> "name:string";
            case "core.v1.LocalVolumeSource" -> "fsType:string path:string;required=true";
            case "core.v1.NFSVolumeSource" -> "path:string;required=true readOnly:boolean server:string;required=true";
            case "core.v1.Namespace" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:core.v1.NamespaceSpec status:any";
            case "core.v1.NamespaceSpec" -> "finalizers:[]string";
            case "core.v1.Node" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:core.v1.NodeSpec status:any";
            case "core.v1.NodeAffinity" ->
                "preferredDuringSchedulingIgnoredDuringExecution:[]core.v1.PreferredSchedulingTerm requiredDuringSchedulingIgnoredDuringExecution:core.v1.NodeSelector;map=atomic";
            case "core.v1.NodeConfigSource" -> "configMap:core.v1.ConfigMapNodeConfigSource";
            case "core.v1.NodeSelector" -> "nodeSelectorTerms:[]core.v1.NodeSelectorTerm;required=true;map=atomic";
            case "core.v1.NodeSelectorRequirement" ->
                "key:string;required=true operator:string;required=true;enum=DoesNotExist,Exists,Gt,In,Lt,NotIn values:[]string";
            case "core.v1.NodeSelectorTerm" ->
                "matchExpressions:[]core.v1.NodeSelectorRequirement matchFields:[]core.v1.NodeSelectorRequirement";
            case "core.v1.NodeSpec" ->
                "configSource:core.v1.NodeConfigSource externalID:string podCIDR:string podCIDRs:[]string;strategy=merge;list=set providerID:string taints:[]core.v1.Taint unschedulable:boolean";
            case "core.v1.ObjectFieldSelector" -> "apiVersion:string fieldPath:string;required=true";
            case "core.v1.ObjectReference" ->
                "apiVersion:string fieldPath:string kind:string name:string namespace:string resourceVersion:string uid:string";
            case "core.v1.PersistentVolume" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:core.v1.PersistentVolumeSpec status:any";
            case "core.v1.PersistentVolumeClaim" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:core.v1.PersistentVolumeClaimSpec status:any";
            case "core.v1.PersistentVolumeClaimSpec" ->
                "accessModes:[]string;enum=ReadOnlyMany,ReadWriteMany,ReadWriteOnce,ReadWriteOncePod dataSource:core.v1.TypedLocalObjectReference;map=atomic dataSourceRef:core.v1.TypedObjectReference resources:core.v1.VolumeResourceRequirements selector:meta.v1.LabelSelector;map=atomic storageClassName:string volumeAttributesClassName:string volumeMode:string;enum=Block,Filesystem volumeName:string";
            case "core.v1.PersistentVolumeClaimTemplate" ->
                "metadata:meta.v1.ObjectMeta spec:core.v1.PersistentVolumeClaimSpec;required=true";
            case "core.v1.PersistentVolumeClaimVolumeSource" -> "claimName:string;required=true readOnly:boolean";
            case "core.v1.PersistentVolumeSpec" ->
                "accessModes:[]string;enum=ReadOnlyMany,ReadWriteMany,ReadWriteOnce,ReadWriteOncePod awsElasticBlockStore:core.v1.AWSElasticBlockStoreVolumeSource azureDisk:core.v1.AzureDiskVolumeSource azureFile:core.v1.AzureFilePersistentVolumeSource capacity:{}quantity cephfs:core.v1.CephFSPersistentVolumeSource cinder:core.v1.CinderPersistentVolumeSource claimRef:core.v1.ObjectReference;map=granular csi:core.v1.CSIPersistentVolumeSource fc:core.v1.FCVolumeSource flexVolume:core.v1.FlexPersistentVolumeSource flocker:core.v1.FlockerVolumeSource gcePersistentDisk:core.v1.GCEPersistentDiskVolumeSource glusterfs:core.v1.GlusterfsPersistentVolumeSource hostPath:core.v1.HostPathVolumeSource iscsi:core.v1.ISCSIPersistentVolumeSource local:core.v1.LocalVolumeSource mountOptions:[]string nfs:core.v1.NFSVolumeSource nodeAffinity:core.v1.VolumeNodeAffinity persistentVolumeReclaimPolicy:string;enum=Delete,Recycle,Retain photonPersistentDisk:core.v1.PhotonPersistentDiskVolumeSource portworxVolume:core.v1.PortworxVolumeSource quobyte:core.v1.QuobyteVolumeSource rbd:core.v1.RBDPersistentVolumeSource scaleIO:core.v1.ScaleIOPersistentVolumeSource storageClassName:string storageos:core.v1.StorageOSPersistentVolumeSource volumeAttributesClassName:string volumeMode:string;enum=Block,Filesystem vsphereVolume:core.v1.VsphereVirtualDiskVolumeSource";
            case "core.v1.PhotonPersistentDiskVolumeSource" -> "fsType:string pdID:string;required=true";
            case "core.v1.Pod" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:core.v1.PodSpec status:any";
            case "core.v1.PodAffinity" ->
                "preferredDuringSchedulingIgnoredDuringExecution:[]core.v1.WeightedPodAffinityTerm requiredDuringSchedulingIgnoredDuringExecution:[]core.v1.PodAffinityTerm";
            case "core.v1.PodAffinityTerm" ->
                "labelSelector:meta.v1.LabelSelector;map=atomic matchLabelKeys:[]string mismatchLabelKeys:[]string namespaceSelector:meta.v1.LabelSelector;map=atomic namespaces:[]string topologyKey:string;required=true";
            case "core.v1.PodAntiAffinity" ->
                "preferredDuringSchedulingIgnoredDuringExecution:[]core.v1.WeightedPodAffinityTerm requiredDuringSchedulingIgnoredDuringExecution:[]core.v1.PodAffinityTerm";
            case "core.v1.PodCertificateProjection" ->
                "certificateChainPath:string credentialBundlePath:string keyPath:string keyType:string;required=true maxExpirationSeconds:int32 signerName:string;required=true";
            case "core.v1.PodDNSConfig" ->
                "nameservers:[]string options:[]core.v1.PodDNSConfigOption searches:[]string";
            case "core.v1.PodDNSConfigOption" -> "name:string value:string";
            case "core.v1.PodOS" -> "name:string;required=true";
            case "core.v1.PodReadinessGate" -> "conditionType:string;required=true";
            case "core.v1.PodResourceClaim" ->
                "name:string;required=true resourceClaimName:string resourceClaimTemplateName:string";
            case "core.v1.PodSchedulingGate" -> "name:string;required=true";
            case "core.v1.PodSecurityContext" ->
                "appArmorProfile:core.v1.AppArmorProfile fsGroup:int64 fsGroupChangePolicy:string;enum=Always,OnRootMismatch runAsGroup:int64 runAsNonRoot:boolean runAsUser:int64 seLinuxChangePolicy:string seLinuxOptions:core.v1.SELinuxOptions seccompProfile:core.v1.SeccompProfile supplementalGroups:[]int64 supplementalGroupsPolicy:string;enum=Merge,Strict sysctls:[]core.v1.Sysctl windowsOptions:core.v1.WindowsSecurityContextOptions";
            case "core.v1.PodSpec" ->
                "activeDeadlineSeconds:int64 affinity:core.v1.Affinity automountServiceAccountToken:boolean containers:[]core.v1.Container;required=true;strategy=merge;mergeKey=name;list=map;keys=name dnsConfig:core.v1.PodDNSConfig dnsPolicy:string;enum=ClusterFirst,ClusterFirstWithHostNet,Default,None enableServiceLinks:boolean ephemeralContainers:[]core.v1.EphemeralContainer;strategy=merge;mergeKey=name;list=map;keys=name hostAliases:[]core.v1.HostAlias;strategy=merge;mergeKey=ip;list=map;keys=ip hostIPC:boolean hostNetwork:boolean hostPID:boolean hostUsers:boolean hostname:string hostnameOverride:string imagePullSecrets:[]core.v1.LocalObjectReference;strategy=merge;mergeKey=name;list=map;keys=name;map=atomic initContainers:[]core.v1.Container;strategy=merge;mergeKey=name;list=map;keys=name nodeName:string nodeSelector:{}string;map=atomic os:core.v1.PodOS overhead:{}quantity preemptionPolicy:string;enum=Never,PreemptLowerPriority priority:int32 priorityClassName:string readinessGates:[]core.v1.PodReadinessGate resourceClaims:[]core.v1.PodResourceClaim;strategy=merge,retainKeys;mergeKey=name;list=map;keys=name resources:core.v1.ResourceRequirements restartPolicy:string;enum=Always,Never,OnFailure runtimeClassName:string schedulerName:string schedulingGates:[]core.v1.PodSchedulingGate;strategy=merge;mergeKey=name;list=map;keys=name securityContext:core.v1.PodSecurityContext serviceAccount:string serviceAccountName:string setHostnameAsFQDN:boolean shareProcessNamespace:boolean subdomain:string terminationGracePeriodSeconds:int64 tolerations:[]core.v1.Toleration topologySpreadConstraints:[]core.v1.TopologySpreadConstraint;strategy=merge;mergeKey=topologyKey;list=map;keys=topologyKey,whenUnsatisfiable volumes:[]core.v1.Volume;strategy=merge,retainKeys;mergeKey=name;list=map;keys=name";
            case "core.v1.PodTemplate" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta template:core.v1.PodTemplateSpec";
            case "core.v1.PodTemplateSpec" -> "metadata:meta.v1.ObjectMeta spec:core.v1.PodSpec";
            case "core.v1.PortworxVolumeSource" -> "fsType:string readOnly:boolean volumeID:string;required=true";
            case "core.v1.PreferredSchedulingTerm" ->
                "preference:core.v1.NodeSelectorTerm;required=true;map=atomic weight:int32;required=true";
            case "core.v1.Probe" ->
                "exec:core.v1.ExecAction failureThreshold:int32 grpc:core.v1.GRPCAction httpGet:core.v1.HTTPGetAction initialDelaySeconds:int32 periodSeconds:int32 successThreshold:int32 tcpSocket:core.v1.TCPSocketAction terminationGracePeriodSeconds:int64 timeoutSeconds:int32";
            case "core.v1.ProjectedVolumeSource" -> "defaultMode:int32 sources:[]core.v1.VolumeProjection";
            case "core.v1.QuobyteVolumeSource" ->
                "group:string readOnly:boolean registry:string;required=true tenant:string user:string volume:string;required=true";
            case "core.v1.RBDPersistentVolumeSource" ->
                "fsType:string image:string;required=true keyring:string;default=/etc/ceph/keyring monitors:[]string;required=true pool:string;default=rbd readOnly:boolean secretRef:core.v1.SecretReference;map=atomic user:string;default=admin";
            case "core.v1.RBDVolumeSource" ->
                "fsType:string image:string;required=true keyring:string;default=/etc/ceph/keyring monitors:[]string;required=true pool:string;default=rbd readOnly:boolean secretRef:core.v1.LocalObjectReference;map=atomic user:string;default=admin";
            case "core.v1.ReplicationController" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:core.v1.ReplicationControllerSpec status:any";
            case "core.v1.ReplicationControllerSpec" ->
                "minReadySeconds:int32 replicas:int32 selector:{}string;map=atomic template:core.v1.PodTemplateSpec";
            case "core.v1.ResourceClaim" -> "name:string;required=true request:string";
            case "core.v1.ResourceFieldSelector" ->
                "containerName:string divisor:quantity resource:string;required=true";
            case "core.v1.ResourceQuota" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:core.v1.ResourceQuotaSpec status:any";
            case "core.v1.ResourceQuotaSpec" ->
                "hard:{}quantity scopeSelector:core.v1.ScopeSelector;map=atomic scopes:[]string;enum=BestEffort,CrossNamespacePodAffinity,NotBestEffort,NotTerminating,PriorityClass,Terminating,VolumeAttributesClass";
            case "core.v1.ResourceRequirements" ->
                "claims:[]core.v1.ResourceClaim;list=map;keys=name limits:{}quantity requests:{}quantity";
            case "core.v1.SELinuxOptions" -> "level:string role:string type:string user:string";
            case "core.v1.ScaleIOPersistentVolumeSource" ->
                "fsType:string;default=xfs gateway:string;required=true protectionDomain:string readOnly:boolean secretRef:core.v1.SecretReference;required=true;map=atomic sslEnabled:boolean storageMode:string;default=ThinProvisioned storagePool:string system:string;required=true volumeName:string";
            case "core.v1.ScaleIOVolumeSource" ->
                "fsType:string;default=xfs gateway:string;required=true protectionDomain:string readOnly:boolean secretRef:core.v1.LocalObjectReference;required=true;map=atomic sslEnabled:boolean storageMode:string;default=ThinProvisioned storagePool:string system:string;required=true volumeName:string";
            case "core.v1.ScopeSelector" -> "matchExpressions:[]core.v1.ScopedResourceSelectorRequirement";
            case "core.v1.ScopedResourceSelectorRequirement" ->
                "operator:string;required=true;enum=DoesNotExist,Exists,In,NotIn scopeName:string;required=true;enum=BestEffort,CrossNamespacePodAffinity,NotBestEffort,NotTerminating,PriorityClass,Terminating,VolumeAttributesClass values:[]string";
            case "core.v1.SeccompProfile" ->
                "localhostProfile:string type:string;required=true;enum=Localhost,RuntimeDefault,Unconfined";
            case "core.v1.Secret" ->
                "apiVersion:string data:{}bytes immutable:boolean kind:string metadata:meta.v1.ObjectMeta stringData:{}string type:string";
            case "core.v1.SecretEnvSource" -> "name:string optional:boolean";
            case "core.v1.SecretKeySelector" -> "key:string;required=true name:string optional:boolean";
            case "core.v1.SecretProjection" -> "items:[]core.v1.KeyToPath name:string optional:boolean";
            case "core.v1.SecretReference" -> "name:string namespace:string";
            case "core.v1.SecretVolumeSource" ->
                "defaultMode:int32 items:[]core.v1.KeyToPath optional:boolean secretName:string";
            case "core.v1.SecurityContext" ->
                "allowPrivilegeEscalation:boolean appArmorProfile:core.v1.AppArmorProfile capabilities:core.v1.Capabilities privileged:boolean procMount:string;enum=Default,Unmasked readOnlyRootFilesystem:boolean runAsGroup:int64 runAsNonRoot:boolean runAsUser:int64 seLinuxOptions:core.v1.SELinuxOptions seccompProfile:core.v1.SeccompProfile windowsOptions:core.v1.WindowsSecurityContextOptions";
            case "core.v1.Service" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:core.v1.ServiceSpec status:any";
            case "core.v1.ServiceAccount" ->
                "apiVersion:string automountServiceAccountToken:boolean imagePullSecrets:[]core.v1.LocalObjectReference;map=atomic kind:string metadata:meta.v1.ObjectMeta secrets:[]core.v1.ObjectReference;strategy=merge;mergeKey=name;list=map;keys=name;map=atomic";
            case "core.v1.ServiceAccountTokenProjection" ->
                "audience:string expirationSeconds:int64 path:string;required=true";
            case "core.v1.ServicePort" ->
                "appProtocol:string name:string nodePort:int32 port:int32;required=true protocol:string;enum=SCTP,TCP,UDP;default=TCP targetPort:intOrString";
            case "core.v1.ServiceSpec" ->
                "allocateLoadBalancerNodePorts:boolean clusterIP:string clusterIPs:[]string externalIPs:[]string externalName:string externalTrafficPolicy:string;enum=Cluster,Local healthCheckNodePort:int32 internalTrafficPolicy:string;enum=Cluster,Local ipFamilies:[]string;enum=IPv4,IPv6 ipFamilyPolicy:string;enum=PreferDualStack,RequireDualStack,SingleStack loadBalancerClass:string loadBalancerIP:string loadBalancerSourceRanges:[]string ports:[]core.v1.ServicePort;strategy=merge;mergeKey=port;list=map;keys=port,protocol publishNotReadyAddresses:boolean selector:{}string;map=atomic sessionAffinity:string;enum=ClientIP,None sessionAffinityConfig:core.v1.SessionAffinityConfig trafficDistribution:string type:string;enum=ClusterIP,ExternalName,LoadBalancer,NodePort";
            case "core.v1.SessionAffinityConfig" -> "clientIP:core.v1.ClientIPConfig";
            case "core.v1.SleepAction" -> "seconds:int64;required=true";
            case "core.v1.StorageOSPersistentVolumeSource" ->
                "fsType:string readOnly:boolean secretRef:core.v1.ObjectReference;map=atomic volumeName:string volumeNamespace:string";
            case "core.v1.StorageOSVolumeSource" ->
                "fsType:string readOnly:boolean secretRef:core.v1.LocalObjectReference;map=atomic volumeName:string volumeNamespace:string";
            case "core.v1.Sysctl" -> "name:string;required=true value:string;required=true";
            case "core.v1.TCPSocketAction" -> "host:string port:intOrString;required=true";
            case "core.v1.Taint" ->
                "effect:string;required=true;enum=NoExecute,NoSchedule,PreferNoSchedule key:string;required=true timeAdded:time value:string";
            case "core.v1.Toleration" ->
                "effect:string;enum=NoExecute,NoSchedule,PreferNoSchedule key:string operator:string;enum=Equal,Exists tolerationSeconds:int64 value:string";
            case "core.v1.TopologySelectorLabelRequirement" -> "key:string;required=true values:[]string;required=true";
            case "core.v1.TopologySelectorTerm" -> "matchLabelExpressions:[]core.v1.TopologySelectorLabelRequirement";
            case "core.v1.TopologySpreadConstraint" ->
                "labelSelector:meta.v1.LabelSelector;map=atomic matchLabelKeys:[]string maxSkew:int32;required=true minDomains:int32 nodeAffinityPolicy:string;enum=Honor,Ignore nodeTaintsPolicy:string;enum=Honor,Ignore topologyKey:string;required=true whenUnsatisfiable:string;required=true;enum=DoNotSchedule,ScheduleAnyway";
            case "core.v1.TypedLocalObjectReference" ->
                "apiGroup:string kind:string;required=true name:string;required=true";
            case "core.v1.TypedObjectReference" ->
                "apiGroup:string kind:string;required=true name:string;required=true namespace:string";
            case "core.v1.Volume" ->
                "awsElasticBlockStore:core.v1.AWSElasticBlockStoreVolumeSource azureDisk:core.v1.AzureDiskVolumeSource azureFile:core.v1.AzureFileVolumeSource cephfs:core.v1.CephFSVolumeSource cinder:core.v1.CinderVolumeSource configMap:core.v1.ConfigMapVolumeSource csi:core.v1.CSIVolumeSource downwardAPI:core.v1.DownwardAPIVolumeSource emptyDir:core.v1.EmptyDirVolumeSource ephemeral:core.v1.EphemeralVolumeSource fc:core.v1.FCVolumeSource flexVolume:core.v1.FlexVolumeSource flocker:core.v1.FlockerVolumeSource gcePersistentDisk:core.v1.GCEPersistentDiskVolumeSource gitRepo:core.v1.GitRepoVolumeSource glusterfs:core.v1.GlusterfsVolumeSource hostPath:core.v1.HostPathVolumeSource image:core.v1.ImageVolumeSource iscsi:core.v1.ISCSIVolumeSource name:string;required=true nfs:core.v1.NFSVolumeSource persistentVolumeClaim:core.v1.PersistentVolumeClaimVolumeSource photonPersistentDisk:core.v1.PhotonPersistentDiskVolumeSource portworxVolume:core.v1.PortworxVolumeSource projected:core.v1.ProjectedVolumeSource quobyte:core.v1.QuobyteVolumeSource rbd:core.v1.RBDVolumeSource scaleIO:core.v1.ScaleIOVolumeSource secret:core.v1.SecretVolumeSource storageos:core.v1.StorageOSVolumeSource vsphereVolume:core.v1.VsphereVirtualDiskVolumeSource";
            case "core.v1.VolumeDevice" -> "devicePath:string;required=true name:string;required=true";
            case "core.v1.VolumeMount" ->
                "mountPath:string;required=true mountPropagation:string;enum=Bidirectional,HostToContainer,None name:string;required=true readOnly:boolean recursiveReadOnly:string subPath:string subPathExpr:string";
            case "core.v1.VolumeNodeAffinity" -> "required:core.v1.NodeSelector;map=atomic";
            case "core.v1.VolumeProjection" ->
                "clusterTrustBundle:core.v1.ClusterTrustBundleProjection configMap:core.v1.ConfigMapProjection downwardAPI:core.v1.DownwardAPIProjection podCertificate:core.v1.PodCertificateProjection secret:core.v1.SecretProjection serviceAccountToken:core.v1.ServiceAccountTokenProjection";
            case "core.v1.VolumeResourceRequirements" -> "limits:{}quantity requests:{}quantity";
            case "core.v1.VsphereVirtualDiskVolumeSource" ->
                "fsType:string storagePolicyID:string storagePolicyName:string volumePath:string;required=true";
            case "core.v1.WeightedPodAffinityTerm" ->
                "podAffinityTerm:core.v1.PodAffinityTerm;required=true weight:int32;required=true";
            case "core.v1.WindowsSecurityContextOptions" ->
                "gmsaCredentialSpec:string gmsaCredentialSpecName:string hostProcess:boolean runAsUserName:string";
            case "discovery.v1.Endpoint" ->
                "addresses:[]string;required=true;list=set conditions:discovery.v1.EndpointConditions deprecatedTopology:{}string hints:discovery.v1.EndpointHints hostname:string nodeName:string targetRef:core.v1.ObjectReference;map=atomic zone:string";
            case "discovery.v1.EndpointConditions" -> "ready:boolean serving:boolean terminating:boolean";
            case "discovery.v1.EndpointHints" -> "forNodes:[]discovery.v1.ForNode forZones:[]discovery.v1.ForZone";
            case "discovery.v1.EndpointPort" ->
                "appProtocol:string name:string port:int32 protocol:string;enum=SCTP,TCP,UDP";
            case "discovery.v1.EndpointSlice" ->
                "addressType:string;required=true;enum=FQDN,IPv4,IPv6 apiVersion:string endpoints:[]discovery.v1.Endpoint;required=true kind:string metadata:meta.v1.ObjectMeta ports:[]discovery.v1.EndpointPort;map=atomic";
            case "discovery.v1.ForNode" -> "name:string;required=true";
            case "discovery.v1.ForZone" -> "name:string;required=true";
            case "events.v1.Event" ->
                "action:string apiVersion:string deprecatedCount:int32 deprecatedFirstTimestamp:time deprecatedLastTimestamp:time deprecatedSource:core.v1.EventSource eventTime:time;required=true kind:string metadata:meta.v1.ObjectMeta note:string reason:string regarding:core.v1.ObjectReference;map=atomic related:core.v1.ObjectReference;map=atomic reportingController:string reportingInstance:string series:events.v1.EventSeries type:string";
            case "events.v1.EventSeries" -> "count:int32;required=true lastObservedTime:time;required=true";
            case "flowcontrol.v1.ExemptPriorityLevelConfiguration" ->
                "lendablePercent:int32 nominalConcurrencyShares:int32";
            case "flowcontrol.v1.FlowDistinguisherMethod" -> "type:string;required=true";
            case "flowcontrol.v1.FlowSchema" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:flowcontrol.v1.FlowSchemaSpec status:any";
            case "flowcontrol.v1.FlowSchemaSpec" ->
                "distinguisherMethod:flowcontrol.v1.FlowDistinguisherMethod matchingPrecedence:int32 priorityLevelConfiguration:flowcontrol.v1.PriorityLevelConfigurationReference;required=true rules:[]flowcontrol.v1.PolicyRulesWithSubjects";
            case "flowcontrol.v1.GroupSubject" -> "name:string;required=true";
            case "flowcontrol.v1.LimitResponse" ->
                "queuing:flowcontrol.v1.QueuingConfiguration type:string;required=true";
            case "flowcontrol.v1.LimitedPriorityLevelConfiguration" ->
                "borrowingLimitPercent:int32 lendablePercent:int32 limitResponse:flowcontrol.v1.LimitResponse nominalConcurrencyShares:int32";
            case "flowcontrol.v1.NonResourcePolicyRule" ->
                "nonResourceURLs:[]string;required=true;list=set verbs:[]string;required=true;list=set";
            case "flowcontrol.v1.PolicyRulesWithSubjects" ->
                "nonResourceRules:[]flowcontrol.v1.NonResourcePolicyRule resourceRules:[]flowcontrol.v1.ResourcePolicyRule subjects:[]flowcontrol.v1.Subject;required=true";
            case "flowcontrol.v1.PriorityLevelConfiguration" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:flowcontrol.v1.PriorityLevelConfigurationSpec status:any";
            case "flowcontrol.v1.PriorityLevelConfigurationReference" -> "name:string;required=true";
            case "flowcontrol.v1.PriorityLevelConfigurationSpec" ->
                "exempt:flowcontrol.v1.ExemptPriorityLevelConfiguration limited:flowcontrol.v1.LimitedPriorityLevelConfiguration type:string;required=true";
            case "flowcontrol.v1.QueuingConfiguration" -> "handSize:int32 queueLengthLimit:int32 queues:int32";
            case "flowcontrol.v1.ResourcePolicyRule" ->
                "apiGroups:[]string;required=true;list=set clusterScope:boolean namespaces:[]string;list=set resources:[]string;required=true;list=set verbs:[]string;required=true;list=set";
            case "flowcontrol.v1.ServiceAccountSubject" -> "name:string;required=true namespace:string;required=true";
            case "flowcontrol.v1.Subject" ->
                "group:flowcontrol.v1.GroupSubject kind:string;required=true serviceAccount:flowcontrol.v1.ServiceAccountSubject user:flowcontrol.v1.UserSubject";
            case "flowcontrol.v1.UserSubject" -> "name:string;required=true";
            case "meta.v1.FieldSelectorRequirement" ->
                "key:string;required=true operator:string;required=true values:[]string";
            case "meta.v1.LabelSelector" -> "matchExpressions:[]meta.v1.LabelSelectorRequirement matchLabels:{}string";
            case "meta.v1.LabelSelectorRequirement" ->
                "key:string;required=true operator:string;required=true values:[]string";
            case "meta.v1.ManagedFieldsEntry" ->
                "apiVersion:string fieldsType:string fieldsV1:any manager:string operation:string subresource:string time:time";
            case "meta.v1.ObjectMeta" ->
                "annotations:{}string creationTimestamp:time deletionGracePeriodSeconds:int64 deletionTimestamp:time finalizers:[]string;strategy=merge;list=set generateName:string generation:int64 labels:{}string managedFields:[]meta.v1.ManagedFieldsEntry name:string namespace:string ownerReferences:[]meta.v1.OwnerReference;strategy=merge;mergeKey=uid;list=map;keys=uid;map=atomic resourceVersion:string selfLink:string uid:string";
            case "meta.v1.OwnerReference" ->
                "apiVersion:string;required=true blockOwnerDeletion:boolean controller:boolean kind:string;required=true name:string;required=true uid:string;required=true";
            case "networking.v1.HTTPIngressPath" ->
                "backend:networking.v1.IngressBackend;required=true path:string pathType:string;required=true;enum=Exact,ImplementationSpecific,Prefix";
            case "networking.v1.HTTPIngressRuleValue" -> "paths:[]networking.v1.HTTPIngressPath;required=true";
            case "networking.v1.IPAddress" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:networking.v1.IPAddressSpec";
            case "networking.v1.IPAddressSpec" -> "parentRef:networking.v1.ParentReference;required=true";
            case "networking.v1.IPBlock" -> "cidr:string;required=true except:[]string";
            case "networking.v1.Ingress" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:networking.v1.IngressSpec status:any";
            case "networking.v1.IngressBackend" ->
                "resource:core.v1.TypedLocalObjectReference;map=atomic service:networking.v1.IngressServiceBackend";
            case "networking.v1.IngressClass" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:networking.v1.IngressClassSpec";
            case "networking.v1.IngressClassParametersReference" ->
                "apiGroup:string kind:string;required=true name:string;required=true namespace:string scope:string";
            case "networking.v1.IngressClassSpec" ->
                "controller:string parameters:networking.v1.IngressClassParametersReference";
            case "networking.v1.IngressRule" -> "host:string http:networking.v1.HTTPIngressRuleValue";
            case "networking.v1.IngressServiceBackend" ->
                "name:string;required=true port:networking.v1.ServiceBackendPort;map=atomic";
            case "networking.v1.IngressSpec" ->
                "defaultBackend:networking.v1.IngressBackend ingressClassName:string rules:[]networking.v1.IngressRule tls:[]networking.v1.IngressTLS";
            case "networking.v1.IngressTLS" -> "hosts:[]string secretName:string";
            case "networking.v1.NetworkPolicy" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:networking.v1.NetworkPolicySpec";
            case "networking.v1.NetworkPolicyEgressRule" ->
                "ports:[]networking.v1.NetworkPolicyPort to:[]networking.v1.NetworkPolicyPeer";
            case "networking.v1.NetworkPolicyIngressRule" ->
                "from:[]networking.v1.NetworkPolicyPeer ports:[]networking.v1.NetworkPolicyPort";
            case "networking.v1.NetworkPolicyPeer" ->
                "ipBlock:networking.v1.IPBlock namespaceSelector:meta.v1.LabelSelector;map=atomic podSelector:meta.v1.LabelSelector;map=atomic";
            case "networking.v1.NetworkPolicyPort" ->
                "endPort:int32 port:intOrString protocol:string;enum=SCTP,TCP,UDP";
            case "networking.v1.NetworkPolicySpec" ->
                "egress:[]networking.v1.NetworkPolicyEgressRule ingress:[]networking.v1.NetworkPolicyIngressRule podSelector:meta.v1.LabelSelector;map=atomic policyTypes:[]string;enum=Egress,Ingress";
            case "networking.v1.ParentReference" ->
                "group:string name:string;required=true namespace:string resource:string;required=true";
            case "networking.v1.ServiceBackendPort" -> "name:string number:int32";
            case "networking.v1.ServiceCIDR" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:networking.v1.ServiceCIDRSpec status:any";
            case "networking.v1.ServiceCIDRSpec" -> "cidrs:[]string";
            case "networking.v1beta1.IPAddress" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:networking.v1beta1.IPAddressSpec";
            case "networking.v1beta1.IPAddressSpec" -> "parentRef:networking.v1beta1.ParentReference;required=true";
            case "networking.v1beta1.ParentReference" ->
                "group:string name:string;required=true namespace:string resource:string;required=true";
            case "networking.v1beta1.ServiceCIDR" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:networking.v1beta1.ServiceCIDRSpec status:any";
            case "networking.v1beta1.ServiceCIDRSpec" -> "cidrs:[]string";
            case "node.v1.Overhead" -> "podFixed:{}quantity";
            case "node.v1.RuntimeClass" ->
                "apiVersion:string handler:string;required=true kind:string metadata:meta.v1.ObjectMeta overhead:node.v1.Overhead scheduling:node.v1.Scheduling";
            case "node.v1.Scheduling" -> "nodeSelector:{}string;map=atomic tolerations:[]core.v1.Toleration";
            case "policy.v1.PodDisruptionBudget" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:policy.v1.PodDisruptionBudgetSpec status:any";
            case "policy.v1.PodDisruptionBudgetSpec" ->
                "maxUnavailable:intOrString minAvailable:intOrString selector:meta.v1.LabelSelector;strategy=replace;map=atomic unhealthyPodEvictionPolicy:string;enum=AlwaysAllow,IfHealthyBudget";
            case "rbac.v1.AggregationRule" -> "clusterRoleSelectors:[]meta.v1.LabelSelector;map=atomic";
            case "rbac.v1.ClusterRole" ->
                "aggregationRule:rbac.v1.AggregationRule apiVersion:string kind:string metadata:meta.v1.ObjectMeta rules:[]rbac.v1.PolicyRule";
            case "rbac.v1.ClusterRoleBinding" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta roleRef:rbac.v1.RoleRef;required=true;map=atomic subjects:[]rbac.v1.Subject;map=atomic";
            case "rbac.v1.PolicyRule" ->
                "apiGroups:[]string nonResourceURLs:[]string resourceNames:[]string resources:[]string verbs:[]string;required=true";
            case "rbac.v1.Role" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta rules:[]rbac.v1.PolicyRule";
            case "rbac.v1.RoleBinding" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta roleRef:rbac.v1.RoleRef;required=true;map=atomic subjects:[]rbac.v1.Subject;map=atomic";
            case "rbac.v1.RoleRef" ->
                "apiGroup:string;required=true kind:string;required=true name:string;required=true";
            case "rbac.v1.Subject" ->
                "apiGroup:string kind:string;required=true name:string;required=true namespace:string";
            case "resource.v1.CELDeviceSelector" -> "expression:string;required=true";
            case "resource.v1.CapacityRequestPolicy" ->
                "default:quantity validRange:resource.v1.CapacityRequestPolicyRange validValues:[]quantity";
            case "resource.v1.CapacityRequestPolicyRange" -> "max:quantity min:quantity;required=true step:quantity";
            case "resource.v1.CapacityRequirements" -> "requests:{}quantity";
            case "resource.v1.Counter" -> "value:quantity;required=true";
            case "resource.v1.CounterSet" -> "counters:{}resource.v1.Counter;required=true name:string;required=true";
            case "resource.v1.Device" ->
                "allNodes:boolean allowMultipleAllocations:boolean attributes:{}resource.v1.DeviceAttribute bindingConditions:[]string bindingFailureConditions:[]string bindsToNode:boolean capacity:{}resource.v1.DeviceCapacity consumesCounters:[]resource.v1.DeviceCounterConsumption name:string;required=true nodeName:string nodeSelector:core.v1.NodeSelector;map=atomic taints:[]resource.v1.DeviceTaint";
            case "resource.v1.DeviceAttribute" -> "bool:boolean int:int64 string:string version:string";
            case "resource.v1.DeviceCapacity" ->
                "requestPolicy:resource.v1.CapacityRequestPolicy value:quantity;required=true";
            case "resource.v1.DeviceClaim" ->
                "config:[]resource.v1.DeviceClaimConfiguration constraints:[]resource.v1.DeviceConstraint requests:[]resource.v1.DeviceRequest";
            case "resource.v1.DeviceClaimConfiguration" ->
                "opaque:resource.v1.OpaqueDeviceConfiguration requests:[]string";
            case "resource.v1.DeviceClass" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1.DeviceClassSpec;required=true";
            case "resource.v1.DeviceClassConfiguration" -> "opaque:resource.v1.OpaqueDeviceConfiguration";
            case "resource.v1.DeviceClassSpec" ->
                "config:[]resource.v1.DeviceClassConfiguration extendedResourceName:string selectors:[]resource.v1.DeviceSelector";
            case "resource.v1.DeviceConstraint" -> "distinctAttribute:string matchAttribute:string requests:[]string";
            case "resource.v1.DeviceCounterConsumption" ->
                "counterSet:string;required=true counters:{}resource.v1.Counter;required=true";
            case "resource.v1.DeviceRequest" ->
                "exactly:resource.v1.ExactDeviceRequest firstAvailable:[]resource.v1.DeviceSubRequest name:string;required=true";
            case "resource.v1.DeviceSelector" -> "cel:resource.v1.CELDeviceSelector";
            case "resource.v1.DeviceSubRequest" ->
                "allocationMode:string capacity:resource.v1.CapacityRequirements count:int64 deviceClassName:string;required=true name:string;required=true selectors:[]resource.v1.DeviceSelector tolerations:[]resource.v1.DeviceToleration";
            case "resource.v1.DeviceTaint" ->
                "effect:string;required=true;enum=NoExecute,NoSchedule key:string;required=true timeAdded:time value:string";
            case "resource.v1.DeviceToleration" ->
                "effect:string;enum=NoExecute,NoSchedule key:string operator:string;enum=Equal,Exists;default=Equal tolerationSeconds:int64 value:string";
            case "resource.v1.ExactDeviceRequest" ->
                "adminAccess:boolean allocationMode:string capacity:resource.v1.CapacityRequirements count:int64 deviceClassName:string;required=true selectors:[]resource.v1.DeviceSelector tolerations:[]resource.v1.DeviceToleration";
            case "resource.v1.OpaqueDeviceConfiguration" -> "driver:string;required=true parameters:any;required=true";
            case "resource.v1.ResourceClaim" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1.ResourceClaimSpec;required=true status:any";
            case "resource.v1.ResourceClaimSpec" -> "devices:resource.v1.DeviceClaim";
            case "resource.v1.ResourceClaimTemplate" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1.ResourceClaimTemplateSpec;required=true";
            case "resource.v1.ResourceClaimTemplateSpec" ->
                "metadata:meta.v1.ObjectMeta spec:resource.v1.ResourceClaimSpec;required=true";
            case "resource.v1.ResourcePool" ->
                "generation:int64;required=true name:string;required=true resourceSliceCount:int64;required=true";
            case "resource.v1.ResourceSlice" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1.ResourceSliceSpec;required=true";
            case "resource.v1.ResourceSliceSpec" ->
                "allNodes:boolean devices:[]resource.v1.Device driver:string;required=true nodeName:string nodeSelector:core.v1.NodeSelector;map=atomic perDeviceNodeSelection:boolean pool:resource.v1.ResourcePool;required=true sharedCounters:[]resource.v1.CounterSet";
            case "resource.v1alpha3.CELDeviceSelector" -> "expression:string;required=true";
            case "resource.v1alpha3.DeviceSelector" -> "cel:resource.v1alpha3.CELDeviceSelector";
            case "resource.v1alpha3.DeviceTaint" ->
                "effect:string;required=true;enum=NoExecute,NoSchedule key:string;required=true timeAdded:time value:string";
            case "resource.v1alpha3.DeviceTaintRule" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1alpha3.DeviceTaintRuleSpec;required=true";
            case "resource.v1alpha3.DeviceTaintRuleSpec" ->
                "deviceSelector:resource.v1alpha3.DeviceTaintSelector taint:resource.v1alpha3.DeviceTaint;required=true";
            case "resource.v1alpha3.DeviceTaintSelector" ->
                "device:string deviceClassName:string driver:string pool:string selectors:[]resource.v1alpha3.DeviceSelector";
            case "resource.v1beta1.BasicDevice" ->
                "allNodes:boolean allowMultipleAllocations:boolean attributes:{}resource.v1beta1.DeviceAttribute bindingConditions:[]string bindingFailureConditions:[]string bindsToNode:boolean capacity:{}resource.v1beta1.DeviceCapacity consumesCounters:[]resource.v1beta1.DeviceCounterConsumption nodeName:string nodeSelector:core.v1.NodeSelector;map=atomic taints:[]resource.v1beta1.DeviceTaint";
            case "resource.v1beta1.CELDeviceSelector" -> "expression:string;required=true";
            case "resource.v1beta1.CapacityRequestPolicy" ->
                "default:quantity validRange:resource.v1beta1.CapacityRequestPolicyRange validValues:[]quantity";
            case "resource.v1beta1.CapacityRequestPolicyRange" ->
                "max:quantity min:quantity;required=true step:quantity";
            case "resource.v1beta1.CapacityRequirements" -> "requests:{}quantity";
            case "resource.v1beta1.Counter" -> "value:quantity;required=true";
            case "resource.v1beta1.CounterSet" ->
                "counters:{}resource.v1beta1.Counter;required=true name:string;required=true";
            case "resource.v1beta1.Device" -> "basic:resource.v1beta1.BasicDevice name:string;required=true";
            case "resource.v1beta1.DeviceAttribute" -> "bool:boolean int:int64 string:string version:string";
            case "resource.v1beta1.DeviceCapacity" ->
                "requestPolicy:resource.v1beta1.CapacityRequestPolicy value:quantity;required=true";
            case "resource.v1beta1.DeviceClaim" ->
                "config:[]resource.v1beta1.DeviceClaimConfiguration constraints:[]resource.v1beta1.DeviceConstraint requests:[]resource.v1beta1.DeviceRequest";
            case "resource.v1beta1.DeviceClaimConfiguration" ->
                "opaque:resource.v1beta1.OpaqueDeviceConfiguration requests:[]string";
            case "resource.v1beta1.DeviceClass" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1beta1.DeviceClassSpec;required=true";
            case "resource.v1beta1.DeviceClassConfiguration" -> "opaque:resource.v1beta1.OpaqueDeviceConfiguration";
            case "resource.v1beta1.DeviceClassSpec" ->
                "config:[]resource.v1beta1.DeviceClassConfiguration extendedResourceName:string selectors:[]resource.v1beta1.DeviceSelector";
            case "resource.v1beta1.DeviceConstraint" ->
                "distinctAttribute:string matchAttribute:string requests:[]string";
            case "resource.v1beta1.DeviceCounterConsumption" ->
                "counterSet:string;required=true counters:{}resource.v1beta1.Counter;required=true";
            case "resource.v1beta1.DeviceRequest" ->
                "adminAccess:boolean allocationMode:string capacity:resource.v1beta1.CapacityRequirements count:int64 deviceClassName:string firstAvailable:[]resource.v1beta1.DeviceSubRequest name:string;required=true selectors:[]resource.v1beta1.DeviceSelector tolerations:[]resource.v1beta1.DeviceToleration";
            case "resource.v1beta1.DeviceSelector" -> "cel:resource.v1beta1.CELDeviceSelector";
            case "resource.v1beta1.DeviceSubRequest" ->
                "allocationMode:string capacity:resource.v1beta1.CapacityRequirements count:int64 deviceClassName:string;required=true name:string;required=true selectors:[]resource.v1beta1.DeviceSelector tolerations:[]resource.v1beta1.DeviceToleration";
            case "resource.v1beta1.DeviceTaint" ->
                "effect:string;required=true;enum=NoExecute,NoSchedule key:string;required=true timeAdded:time value:string";
            case "resource.v1beta1.DeviceToleration" ->
                "effect:string;enum=NoExecute,NoSchedule key:string operator:string;enum=Equal,Exists;default=Equal tolerationSeconds:int64 value:string";
            case "resource.v1beta1.OpaqueDeviceConfiguration" ->
                "driver:string;required=true parameters:any;required=true";
            case "resource.v1beta1.ResourceClaim" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1beta1.ResourceClaimSpec;required=true status:any";
            case "resource.v1beta1.ResourceClaimSpec" -> "devices:resource.v1beta1.DeviceClaim";
            case "resource.v1beta1.ResourceClaimTemplate" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1beta1.ResourceClaimTemplateSpec;required=true";
            case "resource.v1beta1.ResourceClaimTemplateSpec" ->
                "metadata:meta.v1.ObjectMeta spec:resource.v1beta1.ResourceClaimSpec;required=true";
            case "resource.v1beta1.ResourcePool" ->
                "generation:int64;required=true name:string;required=true resourceSliceCount:int64;required=true";
            case "resource.v1beta1.ResourceSlice" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1beta1.ResourceSliceSpec;required=true";
            case "resource.v1beta1.ResourceSliceSpec" ->
                "allNodes:boolean devices:[]resource.v1beta1.Device driver:string;required=true nodeName:string nodeSelector:core.v1.NodeSelector;map=atomic perDeviceNodeSelection:boolean pool:resource.v1beta1.ResourcePool;required=true sharedCounters:[]resource.v1beta1.CounterSet";
            case "resource.v1beta2.CELDeviceSelector" -> "expression:string;required=true";
            case "resource.v1beta2.CapacityRequestPolicy" ->
                "default:quantity validRange:resource.v1beta2.CapacityRequestPolicyRange validValues:[]quantity";
            case "resource.v1beta2.CapacityRequestPolicyRange" ->
                "max:quantity min:quantity;required=true step:quantity";
            case "resource.v1beta2.CapacityRequirements" -> "requests:{}quantity";
            case "resource.v1beta2.Counter" -> "value:quantity;required=true";
            case "resource.v1beta2.CounterSet" ->
                "counters:{}resource.v1beta2.Counter;required=true name:string;required=true";
            case "resource.v1beta2.Device" ->
                "allNodes:boolean allowMultipleAllocations:boolean attributes:{}resource.v1beta2.DeviceAttribute bindingConditions:[]string bindingFailureConditions:[]string bindsToNode:boolean capacity:{}resource.v1beta2.DeviceCapacity consumesCounters:[]resource.v1beta2.DeviceCounterConsumption name:string;required=true nodeName:string nodeSelector:core.v1.NodeSelector;map=atomic taints:[]resource.v1beta2.DeviceTaint";
            case "resource.v1beta2.DeviceAttribute" -> "bool:boolean int:int64 string:string version:string";
            case "resource.v1beta2.DeviceCapacity" ->
                "requestPolicy:resource.v1beta2.CapacityRequestPolicy value:quantity;required=true";
            case "resource.v1beta2.DeviceClaim" ->
                "config:[]resource.v1beta2.DeviceClaimConfiguration constraints:[]resource.v1beta2.DeviceConstraint requests:[]resource.v1beta2.DeviceRequest";
            case "resource.v1beta2.DeviceClaimConfiguration" ->
                "opaque:resource.v1beta2.OpaqueDeviceConfiguration requests:[]string";
            case "resource.v1beta2.DeviceClass" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1beta2.DeviceClassSpec;required=true";
            case "resource.v1beta2.DeviceClassConfiguration" -> "opaque:resource.v1beta2.OpaqueDeviceConfiguration";
            case "resource.v1beta2.DeviceClassSpec" ->
                "config:[]resource.v1beta2.DeviceClassConfiguration extendedResourceName:string selectors:[]resource.v1beta2.DeviceSelector";
            case "resource.v1beta2.DeviceConstraint" ->
                "distinctAttribute:string matchAttribute:string requests:[]string";
            case "resource.v1beta2.DeviceCounterConsumption" ->
                "counterSet:string;required=true counters:{}resource.v1beta2.Counter;required=true";
            case "resource.v1beta2.DeviceRequest" ->
                "exactly:resource.v1beta2.ExactDeviceRequest firstAvailable:[]resource.v1beta2.DeviceSubRequest name:string;required=true";
            case "resource.v1beta2.DeviceSelector" -> "cel:resource.v1beta2.CELDeviceSelector";
            case "resource.v1beta2.DeviceSubRequest" ->
                "allocationMode:string capacity:resource.v1beta2.CapacityRequirements count:int64 deviceClassName:string;required=true name:string;required=true selectors:[]resource.v1beta2.DeviceSelector tolerations:[]resource.v1beta2.DeviceToleration";
            case "resource.v1beta2.DeviceTaint" ->
                "effect:string;required=true;enum=NoExecute,NoSchedule key:string;required=true timeAdded:time value:string";
            case "resource.v1beta2.DeviceToleration" ->
                "effect:string;enum=NoExecute,NoSchedule key:string operator:string;enum=Equal,Exists;default=Equal tolerationSeconds:int64 value:string";
            case "resource.v1beta2.ExactDeviceRequest" ->
                "adminAccess:boolean allocationMode:string capacity:resource.v1beta2.CapacityRequirements count:int64 deviceClassName:string;required=true selectors:[]resource.v1beta2.DeviceSelector tolerations:[]resource.v1beta2.DeviceToleration";
            case "resource.v1beta2.OpaqueDeviceConfiguration" ->
                "driver:string;required=true parameters:any;required=true";
            case "resource.v1beta2.ResourceClaim" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1beta2.ResourceClaimSpec;required=true status:any";
            case "resource.v1beta2.ResourceClaimSpec" -> "devices:resource.v1beta2.DeviceClaim";
            case "resource.v1beta2.ResourceClaimTemplate" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1beta2.ResourceClaimTemplateSpec;required=true";
            case "resource.v1beta2.ResourceClaimTemplateSpec" ->
                "metadata:meta.v1.ObjectMeta spec:resource.v1beta2.ResourceClaimSpec;required=true";
            case "resource.v1beta2.ResourcePool" ->
                "generation:int64;required=true name:string;required=true resourceSliceCount:int64;required=true";
            case "resource.v1beta2.ResourceSlice" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:resource.v1beta2.ResourceSliceSpec;required=true";
            case "resource.v1beta2.ResourceSliceSpec" ->
                "allNodes:boolean devices:[]resource.v1beta2.Device driver:string;required=true nodeName:string nodeSelector:core.v1.NodeSelector;map=atomic perDeviceNodeSelection:boolean pool:resource.v1beta2.ResourcePool;required=true sharedCounters:[]resource.v1beta2.CounterSet";
            case "scheduling.v1.PriorityClass" ->
                "apiVersion:string description:string globalDefault:boolean kind:string metadata:meta.v1.ObjectMeta preemptionPolicy:string;enum=Never,PreemptLowerPriority value:int32;required=true";
            case "storage.v1.CSIDriver" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:storage.v1.CSIDriverSpec;required=true";
            case "storage.v1.CSIDriverSpec" ->
                "attachRequired:boolean fsGroupPolicy:string nodeAllocatableUpdatePeriodSeconds:int64 podInfoOnMount:boolean requiresRepublish:boolean seLinuxMount:boolean storageCapacity:boolean tokenRequests:[]storage.v1.TokenRequest volumeLifecycleModes:[]string;list=set";
            case "storage.v1.CSINode" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:storage.v1.CSINodeSpec;required=true";
            case "storage.v1.CSINodeDriver" ->
                "allocatable:storage.v1.VolumeNodeResources name:string;required=true nodeID:string;required=true topologyKeys:[]string";
            case "storage.v1.CSINodeSpec" ->
                "drivers:[]storage.v1.CSINodeDriver;required=true;strategy=merge;mergeKey=name;list=map;keys=name";
            case "storage.v1.CSIStorageCapacity" ->
                "apiVersion:string capacity:quantity kind:string maximumVolumeSize:quantity metadata:meta.v1.ObjectMeta nodeTopology:meta.v1.LabelSelector;map=atomic storageClassName:string;required=true";
            case "storage.v1.StorageClass" ->
                "allowVolumeExpansion:boolean allowedTopologies:[]core.v1.TopologySelectorTerm;map=atomic apiVersion:string kind:string metadata:meta.v1.ObjectMeta mountOptions:[]string parameters:{}string provisioner:string;required=true reclaimPolicy:string;enum=Delete,Recycle,Retain volumeBindingMode:string;enum=Immediate,WaitForFirstConsumer";
            case "storage.v1.TokenRequest" -> "audience:string;required=true expirationSeconds:int64";
            case "storage.v1.VolumeAttachment" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:storage.v1.VolumeAttachmentSpec;required=true status:any";
            case "storage.v1.VolumeAttachmentSource" ->
                "inlineVolumeSpec:core.v1.PersistentVolumeSpec persistentVolumeName:string";
            case "storage.v1.VolumeAttachmentSpec" ->
                "attacher:string;required=true nodeName:string;required=true source:storage.v1.VolumeAttachmentSource;required=true";
            case "storage.v1.VolumeAttributesClass" ->
                "apiVersion:string driverName:string;required=true kind:string metadata:meta.v1.ObjectMeta parameters:{}string";
            case "storage.v1.VolumeNodeResources" -> "count:int32";
            case "storage.v1alpha1.VolumeAttributesClass" ->
                "apiVersion:string driverName:string;required=true kind:string metadata:meta.v1.ObjectMeta parameters:{}string";
            case "storage.v1beta1.VolumeAttributesClass" ->
                "apiVersion:string driverName:string;required=true kind:string metadata:meta.v1.ObjectMeta parameters:{}string";
            case "storagemigration.v1alpha1.GroupVersionResource" -> "group:string resource:string version:string";
            case "storagemigration.v1alpha1.StorageVersionMigration" ->
                "apiVersion:string kind:string metadata:meta.v1.ObjectMeta spec:storagemigration.v1alpha1.StorageVersionMigrationSpec status:any";
            case "storagemigration.v1alpha1.StorageVersionMigrationSpec" ->
                "continueToken:string resource:storagemigration.v1alpha1.GroupVersionResource;required=true";
            default -> throw new IllegalArgumentException("no type is named " + type);
        };
    }
}
