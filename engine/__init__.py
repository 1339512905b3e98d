"""The rules, as pure code: time, storage and wording are left to its callers."""
