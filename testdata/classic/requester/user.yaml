apiVersion: cli.kyverno.io/v1alpha1
kind: UserInfo
userInfo:
  username: deployer
clusterRoles: [edit]
