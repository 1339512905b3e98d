## The demo's opening choice

demo-title = Mahjong in your chat
demo-imitation = The bot is real. This page only imitates Discord, on your own computer, and nothing is kept.
demo-imitation-short = Demo · an imitation of Discord
demo-learn = Learn to play
demo-learn-note = Never played? A short lesson, one tap at a time.
demo-play = Play { $game }
demo-friends = Open a table for friends
demo-friends-note = Three others join and play by themselves. You can be any of them.
demo-look = Just look around

## Its controls

demo-controls = People, clock and notifications
demo-clock = Clock
demo-clock-note = It stands still until you move it on.
demo-minute = +1 minute
demo-hour = +1 hour
demo-day = +1 day
demo-people = Tap a name to be them
demo-plays-alone = Auto-play
demo-manager = manager
demo-you = you
demo-name = Name
demo-add = Add
demo-dms-open = Takes DMs from the bot
demo-notifications = Notifications
demo-no-notifications = None yet.
demo-blank = A notification with no text
demo-silent = silent
demo-start-page = Back to the opening choice

## What Discord itself would say

demo-dms = DMs
demo-about-channel = Everybody sees this channel. Type `/mahjong new` to open a table, or `/` for every command.
demo-about-dms = Only you see this. When a match starts, your hand comes here.
demo-new-thread = New thread:
demo-type-here = Type / for commands
demo-commands = Commands
demo-send = Send
demo-app = APP
demo-only-you = Only you can see this
demo-dismiss = Dismiss
demo-thinking = Thinking…
demo-choose = Make a selection
demo-done = Done
demo-submit = Submit
demo-close = Close
demo-yes = True
demo-no = False
demo-unknown = unknown
demo-too-few-chosen = Choose more of these.
demo-too-many-chosen = Choose fewer of these.

## What cannot be done

demo-not-drawn = The demo cannot draw this part.
demo-stopped = The demo has stopped. Start it again with “majiang demo”.
demo-changed = That message has just changed. Look again.
demo-no-answer = The bot did not answer.
demo-not-taken = That was not accepted: { $reason }
demo-no-channel = You cannot see that channel.
demo-no-person = There is no such person here.
demo-no-command = “{ $text }” is not a command here. Type / to see them all.
demo-no-option = This command has no option for “{ $text }”.
demo-option-needed = This command needs “{ $option }”.
demo-option-twice = “{ $option }” is given twice.
demo-option-choices = “{ $option }” is one of: { $choices }.
demo-option-number = “{ $option }” is a number from { $least } to { $most }.
demo-option-length = “{ $option }” takes from { $least } to { $most } characters.
demo-name-length = A name has from 1 to { $most } characters.
demo-name-taken = { $name } is already here.
demo-too-many = The demo holds { $most } people at most.
