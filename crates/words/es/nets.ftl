built-in = la red integrada
named = la red { $name }

reported-licence = declarada como { $licence }
