"""A companion in use, beside the real box."""
