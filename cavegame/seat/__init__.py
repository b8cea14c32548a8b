"""What a seat in the cave may do, and what it is shown and told. The window and the phones only draw it."""
