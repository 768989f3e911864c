"""Push subscriptions, and the queue of notices for them."""
