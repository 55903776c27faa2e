"""The present server against what each release left behind: protos, a database and a client."""
