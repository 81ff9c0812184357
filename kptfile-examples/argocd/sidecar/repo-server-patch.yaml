apiVersion: apps/v1
kind: Deployment
metadata:
  name: argocd-repo-server
spec:
  template:
    spec:
      containers:
      - name: pregen
        # It has kustomize and Helm. For plain manifests alone, the smaller image localhost/pregen will do.
        image: localhost/pregen-tools:0.2.0
        command: [/var/run/argocd/argocd-cmp-server]
        securityContext:
          runAsNonRoot: true
          runAsUser: 999
          readOnlyRootFilesystem: true
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
          seccompProfile: {type: RuntimeDefault}
        volumeMounts:
        - {name: var-files, mountPath: /var/run/argocd}
        - {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
        - {name: pregen-plugin, mountPath: /home/argocd/cmp-server/config}
        # Not the repo-server's own /tmp, which holds the other repositories.
        - {name: pregen-tmp, mountPath: /tmp}
      volumes:
      - name: pregen-plugin
        configMap: {name: pregen-plugin}
      - name: pregen-tmp
        emptyDir: {}
