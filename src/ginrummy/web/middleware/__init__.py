"""What requests pass through: security checks, authentication, errors and reporting."""
