"""Past matches and their replays."""
