"""Any zone game that zonekit has no rules for: it keeps the map, the turns and the secrets, and the GM rules."""
