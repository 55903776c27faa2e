"""What only `scripts/test lake-cluster` runs."""
