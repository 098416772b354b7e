"""Reports that are printed once: in colour on a terminal, and as plain text elsewhere."""
