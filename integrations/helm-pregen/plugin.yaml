apiVersion: v1
type: postrenderer/v1
name: pregen
version: 0.2.0
runtime: subprocess
runtimeConfig:
  platformCommand:
  - command: sh
    args: ["${HELM_PLUGIN_DIR}/post-render"]
