"""A Konsei battle as it stands, and the rules that change it."""
