"""The cave on phones: what each seat is sent, and what it may do."""
