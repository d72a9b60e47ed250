"""The built-in tactics. They weigh the same Plans that the rules carry out, on the map that their side knows."""
