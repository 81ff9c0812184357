apiVersion: argoproj.io/v1alpha1
kind: ConfigManagementPlugin
metadata:
  name: pregen-piped
spec:
  generate:
    # Without pipefail, the partial output of a failed command would be applied, and the rest pruned.
    command: [bash, -e, -o, pipefail, -c]
    args:
    - |
      if [ -f Chart.yaml ]; then
        # An Application outside Argo CD's namespace is called NAMESPACE_NAME, and Helm cannot read a version like 1.34+.
        helm template "${ARGOCD_APP_NAME#*_}" . --namespace "$ARGOCD_APP_NAMESPACE" --include-crds --skip-tests \
          --kube-version="${KUBE_VERSION%%[!v0-9.]*}" --api-versions="$KUBE_API_VERSIONS"
      else
        kustomize build .
      fi | pregen argocd -
