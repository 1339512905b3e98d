# Deadlines, pauses, and matches that end early.

deadline = { $clock } ({ $relative })
panel-nearly-up = **{ $asking }** · ⏰ **Time is nearly up:** { $when }
panel-nearly-up-brief = ⏰ **{ $asking }** · by { $when }
panel-due-above = Due { $when }
panel-closes-above = Closes { $when }
panel-awaited = **The table waits for you.** It closes { $when }.
paused-waiting = Waiting for { $names } to come back. The table closes { $when }.
leave-warning-stopped = Everybody has stopped, so leaving ends the match as it stands.
type-again = { $doubt } Type it again to confirm
totals-unplayed = No hand was finished, so nobody wins or gains.
