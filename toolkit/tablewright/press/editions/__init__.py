"""What players of one printing need for the next: errata, and an expansion's supplement."""
