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
    - name: onlyGenerated
      tooltip: Print only the generated resources, without the inputs.
      itemType: boolean
    - name: generateExisting
      tooltip: Let a new rule generate for triggers that the ledger already knows. No effect in the plugin.
      itemType: boolean
    - name: refresh
      tooltip: Also rewrite and recreate the targets that are not synchronized. No effect in the plugin.
      itemType: boolean
    - name: maxDeletions
      tooltip: Refuse a run that would delete more resources than this. No effect in the plugin.
    - name: kustomization
      tooltip: Keep a kustomization.yaml that lists the generated files. No effect in the plugin.
      itemType: boolean
    - name: applier
      tooltip: Mark unsynchronized targets so that this applier leaves them alone.
    - name: plaintextSecrets
      tooltip: What to do about a generated Secret that is not encrypted.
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
