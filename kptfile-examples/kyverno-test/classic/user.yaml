apiVersion: cli.kyverno.io/v1alpha1
kind: UserInfo
metadata: {name: user}
userInfo: {username: release-bot}
