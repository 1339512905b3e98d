"""A hand's state, the events that change it, and what each seat may see of it."""
