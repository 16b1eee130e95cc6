"""What the shells call: one small module a job, none of which talks to a person."""
