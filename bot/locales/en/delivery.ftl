refusal-busy = The bot is very busy just now, so it is opening no new tables. Games in progress go on. Please try again in a few minutes.
