apiVersion: v1
Kind: Namespace
Metadata: {name: shop}
