"""What a person touches in a notebook. No rules live here."""
