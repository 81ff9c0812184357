apiVersion: v1
kind: Secret
metadata:
  name: registry
  namespace: platform
stringData:
  token: ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]
sops:
  lastmodified: "2030-01-31T12:00:00Z"
  mac: ENC[AES256_GCM,data:BBBB,iv:BBBB,tag:BBBB,type:str]
  encrypted_regex: ^(data|stringData)$
  mac_only_encrypted: true
  version: 3.13.1
