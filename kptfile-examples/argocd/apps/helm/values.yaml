namespace: mail
team: messaging
