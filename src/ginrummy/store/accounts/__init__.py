"""Players, their sign-ins and blocks, and what is known of them."""
