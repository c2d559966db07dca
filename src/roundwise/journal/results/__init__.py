"""Commands about results, and what follows from them."""
