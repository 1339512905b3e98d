## Time zones

zone-clock = It is { $time } there now.
zone-unknown = I know no time zone “{ $text }”. What time is it there now?
zone-ambiguous = “{ $text }” could be more than one time zone. What time is it there now?
zone-pick-how = Where several places show your time, pick one that changes its clocks when you do.

## A time to play

refusal-time-unknown = I cannot read “{ $text }” as a time. Write it like `20:30`, `8pm`, `fri 8pm`, `tomorrow 19:00` or `in 2 hours`.
refusal-time-no-hour = At what time? Add it to “{ $text }”, like `20:30` or `8pm`.
refusal-time-past = “{ $text }” is past. For a later day, name it, like `tomorrow 8pm` or `fri 20:30`.
refusal-time-too-far = “{ $text }” is more than { $days } days away.
refusal-time-ambiguous = “{ $text }” could mean more than one time. Which is it: { $choices }?
refusal-time-no-such-day = The calendar has no such day as “{ $text }”.
refusal-time-skipped = “{ $text }” does not exist: the clocks go forward past it. Choose an hour earlier or later.
refusal-time-twice = “{ $text }” comes twice, because the clocks go back. Choose an hour earlier or later.
