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
        helm template "$ARGOCD_APP_NAME" . --namespace "$ARGOCD_APP_NAMESPACE" --include-crds --skip-tests
      else
        kustomize build .
      fi | pregen argocd -
