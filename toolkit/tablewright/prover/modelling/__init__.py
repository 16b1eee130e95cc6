"""Turns a program into a model, in three passes.

1. `value_flow` finds all that the rules may do, by abstract interpretation: `tracing` follows
   operations, and `abstract_values` expressions, over the `possible` values in a `store`.
2. `translating` gives formulas for expressions, over the model's `variables`.
3. `building` lays the `graph`, from paragraphs' `ways` on and their `steps`.
"""
