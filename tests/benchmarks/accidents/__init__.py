"""Real series of batches, accidents to spoil them with, and the rule that we compare with."""
