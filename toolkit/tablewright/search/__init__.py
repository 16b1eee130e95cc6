"""Searches real play, on the engine, for a way to everything in a story.

`survey.survey(program)` is the way in. A small game has every state visited. In a larger one
the search charts what each option does, plans on that chart, and plays the plan to see.
"""
