resources: [account.yaml]
