# The sidecar of the piped plugin. Argo CD's image has bash, helm and kustomize.
ARG ARGOCD_IMAGE=quay.io/argoproj/argocd:v3.4.3
FROM ${ARGOCD_IMAGE}
COPY --from=localhost/pregen:0.2.0 /opt/pregen /opt/pregen
ENV LANG=C.UTF-8 PATH=/opt/pregen/bin:$PATH
