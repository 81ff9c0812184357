tenant: lab
