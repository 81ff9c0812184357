tenant: shop
tier: gold
