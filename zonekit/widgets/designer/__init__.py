"""The Designer: an encounter to change by clicking."""
