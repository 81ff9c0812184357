tenant: shop
