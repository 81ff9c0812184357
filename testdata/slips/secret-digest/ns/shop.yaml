apiVersion: v1
kind: Secret
metadata: {name: shop, namespace: shop, labels: {team: retail}, annotations: {copy: "4821"}}
stringData: {pin: "4821"}
