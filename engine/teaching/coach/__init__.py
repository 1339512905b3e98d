"""Advice for people, from the evaluation that `hard` plays by. Words are for the locales to give."""
