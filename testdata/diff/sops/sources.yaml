apiVersion: v1
kind: Secret
metadata: {name: login, namespace: platform}
stringData: {password: "ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]"}
sops: {mac: "ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]", mac_only_encrypted: true, encrypted_regex: "^(data|stringData|tokens)$"}
---
apiVersion: example.com/v1
kind: Feed
metadata: {name: news, namespace: platform}
spec: {tokens: ["ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]"]}
sops: {mac: "ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]", mac_only_encrypted: true, encrypted_regex: "^(data|stringData|tokens)$"}
