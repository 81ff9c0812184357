apiVersion: argoproj.io/v1alpha1
kind: ConfigManagementPlugin
metadata:
  name: pregen
spec:
  # No version, which would become part of the name. No discover rule, which would capture other applications.
  generate:
    command: [pregen, argocd]
  parameters:
    # Argo CD shows these in its form. A piped plugin takes the same.
    static:
    - name: config
      tooltip: The file with the PolicySet, if it is not the only one at the top of the folder.
    - name: policies
      tooltip: Files and folders of policies and exceptions. Without any, those among the resources are used.
      collectionType: array
    - name: resources
      tooltip: Files and folders of manifests to apply. Without any, the application's folder is used.
      collectionType: array
    - name: context
      tooltip: Files and folders of resources for lookups and cloning only.
      collectionType: array
    - name: values
      tooltip: Files of values for the application's chart.
      collectionType: array
    - name: releaseName
      tooltip: The name of the Helm release. Without it, the Application's name is used.
    - name: namespaceLabels
      tooltip: The labels of the destination, for impliedNamespaces. Repeat those of managedNamespaceMetadata.
      collectionType: map
    - name: namespaceAnnotations
      tooltip: The annotations of the destination, for impliedNamespaces. Repeat those of managedNamespaceMetadata.
      collectionType: map
    - name: onlyGenerated
      tooltip: Print only the generated resources, without the inputs.
      itemType: boolean
    - name: generateExisting
      tooltip: Also apply a new rule to existing Namespaces and other triggers, unless its policy says not to. No effect in the plugin.
      itemType: boolean
    - name: refresh
      tooltip: Also rewrite and recreate the targets that are not synchronized. No effect in the plugin.
      itemType: boolean
    - name: maxDeletions
      tooltip: Refuse a run that would delete more resources than this. The plugin cannot honour it, and stops if it is set.
    - name: kustomization
      tooltip: Keep a kustomization.yaml that lists the generated files. No effect in the plugin.
      itemType: boolean
    - name: applier
      tooltip: Mark unsynchronized targets so that this applier leaves them alone.
    - name: serverSide
      tooltip: The output is applied server-side. With applier flux it always is.
      itemType: boolean
    - name: plaintextSecrets
      tooltip: What to do when a Secret's value would be written in plain text. deny also covers output that is only printed.
    - name: defaultNamespace
      tooltip: The namespace of namespaced inputs that name none.
    - name: resourceFilters
      tooltip: Resources that never trigger, as [kind,namespace,name] groups. Replaces Kyverno's stock filters.
    - name: userInfo
      tooltip: A Kyverno UserInfo file that names who creates the triggers.
    - name: now
      tooltip: The time that clock functions give, in RFC 3339.
    - name: rescanValues
      tooltip: Evaluate {{ }} inside inserted values too, as Kyverno does.
      itemType: boolean
    - name: strict
      tooltip: Stop at every warning that is not allowed. On by default.
      itemType: boolean
    - name: allow
      tooltip: "Accept these warnings: CODE:SUBJECT or CODE, separated by commas."
    - name: pruneOrphans
      tooltip: "Delete the orphans: generated resources that no rule gives any more. No effect in the plugin."
      itemType: boolean
    - name: build
      tooltip: Build folders that have a kustomization or a chart, with kustomize or Helm. On by default.
      itemType: boolean
    - name: buildTimeout
      tooltip: Stop a kustomize or Helm build after this many seconds.
    - name: offline
      tooltip: "Fetch nothing: build each folder without its remote parts."
      itemType: boolean
    - name: kubeVersion
      tooltip: The Kubernetes version that Helm builds a chart for. By default the cluster's.
    - name: cluster
      tooltip: Take only this cluster of the PolicySet.
    - name: impliedNamespaces
      tooltip: Also generate for the Namespaces that an Argo CD Application or a HelmRelease creates. In the plugin also for the destination.
      itemType: boolean
    - name: validate
      tooltip: What to do about a generated resource that an API server would refuse.
    - name: mutateTargets
      tooltip: Run mutate rules on generated resources too, not only on triggers. On by default.
      itemType: boolean
    - name: live
      tooltip: Leave these rules or policies to a Kyverno in the cluster, separated by commas.
