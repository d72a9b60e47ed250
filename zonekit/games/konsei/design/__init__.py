"""A Konsei encounter as designed: what its file may say."""
