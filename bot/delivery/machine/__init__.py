"""How one message is brought to what it should show, as pure functions with no I/O and no clock.

`decide` gives the next step. Once it has been taken, `results.succeeded` or `recovery.failed` gives the next
state. `MessageSync` is the loop that takes the steps.
"""
