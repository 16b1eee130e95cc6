"""Games for people on screens of their own: who may see what, and keeping every choice."""
