### The name of whatever has analysed, as in "Reviewed with the built-in net".

built-in = the built-in net
named = the { $name } net

# A net's licence, as in "licence reported as CC0".
reported-licence = reported as { $licence }
