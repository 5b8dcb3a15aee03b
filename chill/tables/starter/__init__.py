"""Examples and words to start from, drawn from a schema and its values.

`survey` finds the `subjects`: what can be said of each kind of thing. `nouns`, `measures` and `descriptions`
build phrases for things, and `listings`, `lookups` and `totals` whole questions, from phrasing.toml.
"""
